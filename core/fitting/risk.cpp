#include "core/fitting/risk.h"

#include "core/base/random.h"
#include "core/compute/parallel.h"
#include "core/fitting/least_squares.h"
#include "core/fitting/passes.h"
#include "core/sky/orbit_spread.h"
#include "core/sky/orientation.h"
#include "core/sky/site.h"

#include <erfa.h>
#include <erfam.h>

// Clones find the passes. From the nearest of them, a filter that takes the impact for one more observation finds the
// likeliest orbit that strikes, and the probability is counted about that orbit (Roa, Farnocchia and Chesley 2021).

namespace orrery {
namespace {

/// Impacts less likely than this are not listed. They lie more than six standard deviations out.
constexpr double leastProbability = 1e-10;
/// The uncertainty of that observation, in radii of the target.
constexpr double aimSigma = 0.5;

/// The chance that a normal vector in a plane lies within the unit circle. The spread has its axes along the plane's.
double chanceInDisc(const Eigen::Vector2d& mean, double wide, double narrow) {
    const auto below = [](double x) { return std::erfc(-x / std::numbers::sqrt2) / 2; };
    const double from = std::asin(std::clamp(mean[1] - 8 * narrow, -1.0, 1.0)),
                 to = std::asin(std::clamp(mean[1] + 8 * narrow, -1.0, 1.0));
    constexpr int strips = 400;
    double sum = 0;
    for (int k = 0; k < strips; ++k) {
        const auto edge = [&](double share) { return std::lerp(from, to, (k + share) / strips); };
        const double half = std::cos(edge(0.5)), off = std::abs(mean[0]);
        sum += (below((std::sin(edge(1)) - mean[1]) / narrow) - below((std::sin(edge(0)) - mean[1]) / narrow)) *
               (below((half - off) / wide) - below((-half - off) / wide));
    }
    return sum;
}

/// A pass as a linear function of the point, near one point.
struct LinearPass {
    Scalars point;
    Pass pass;
    Eigen::MatrixXd slopes; // of the miss

    Vec3 missAt(const Scalars& other) const { return pass.miss + slopes * (other - point); }
    /// The errors of the point, if the impact is taken as observed with this uncertainty.
    LinearErrors errorsGiven(double sigma) const {
        Eigen::MatrixXd jacobian(3 + point.size(), point.size());
        jacobian << slopes / sigma, Eigen::MatrixXd::Identity(point.size(), point.size());
        return linearErrorsOf(jacobian, 0);
    }
    Scalars likeliest() const {
        const Eigen::MatrixXd factor = errorsGiven(aimSigma).factor;
        return point -
               factor * ((slopes * factor).transpose() * pass.miss / squared(aimSigma) + factor.transpose() * point);
    }
    double costAt(const Scalars& other) const {
        return other.squaredNorm() + missAt(other).squaredNorm() / squared(aimSigma);
    }

    double probability() const {
        const Vec3 along = pass.relative.velocity.normalized(), first = along.unitOrthogonal();
        Eigen::Matrix<double, 2, 3> plane;
        plane << first.transpose(), along.cross(first).transpose();
        const Eigen::Matrix2d spread = plane * slopes * (plane * slopes).transpose();
        const double angle = std::atan2(2 * spread(0, 1), spread(0, 0) - spread(1, 1)) / 2;
        plane = Eigen::Rotation2Dd(-angle).toRotationMatrix() * plane;
        const Eigen::Vector2d sigmas = (plane * slopes).rowwise().norm().cwiseMax(1e-9);
        return chanceInDisc(plane * missAt(0 * point), sigmas[0], sigmas[1]);
    }
};

class ImpactSearch {
public:
    ImpactSearch(const OrbitSpread& spread, const PlanetTable& table, double height, double until, Progress progress)
        : m_spread(spread), m_table(table), m_finder(table, spread.time(), height), m_until(until),
          m_progress(std::move(progress)), m_season(45 * si::day / table.scenario().units.inSi(dimension::time)) {}

    void search(Index cloneCount, Risk& risk) {
        const Scalars centre = Scalars::Zero(m_spread.dimensions());
        const Eigen::MatrixXd slopes = m_spread.slopesAt(centre);
        const PassFinder::Flight best = m_finder.fly(m_spread.best(), m_until, &m_spread.termNumbers(), slopes);
        for (const Pass& pass : best.passes)
            risk.approaches.push_back(
                {nameOf(pass), pass.time, pass.relative.position.norm(), pass.relative.velocity.norm(),
                 m_spread.isFamily() || pass.strikes ? NAN : (pass.slopes.row(3) * slopes).norm()});
        // While the cloud stays within a few thousandths of the orbit, every clone makes the best orbit's passes.
        const double orbit = (m_spread.best().motion - m_table.at(m_table.sun(), m_spread.time())).position.norm();
        const bool isCompact = !m_spread.isFamily() && best.widest < 2e-3 * orbit;
        std::vector<Scalars> points{centre};
        std::vector<std::optional<SmallBody>> clones;
        if (m_spread.isFamily())
            std::ranges::copy(m_spread.clones(std::max<Index>(cloneCount, 500)), std::back_inserter(clones));
        for (Index k = 0; k < cloneCount && !isCompact && !m_spread.isFamily(); ++k)
            clones.push_back(m_spread.at(points.emplace_back(normalPoint())));
        std::vector<std::vector<Pass>> flights = flown(clones, m_until, stageOf(m_progress, 0, 0.6));
        flights.insert(flights.begin(), best.passes);

        const std::vector<std::vector<Member>> encounters = encountersIn(flights);
        for (double done = 0; const std::vector<Member>& members : encounters) {
            m_done = 0.6 + 0.4 * done++ / static_cast<double>(encounters.size());
            if (std::optional<PossibleImpact> impact = impactAmong(members, points, static_cast<double>(clones.size())))
                risk.impacts.push_back(*impact);
        }
        std::ranges::sort(risk.impacts, {}, &PossibleImpact::time);
        if (m_spread.isFamily())
            risk.notes.push_back(
                Core::tr("The chances are counted among %1 orbits that fit, so a smaller one than 1 in %1 is not seen.")
                    .arg(clones.size()));
        else if (best.widest > 0.3 * orbit)
            risk.notes.push_back(Core::tr(
                "By then the clones are spread round the orbit, and a very small chance of impact may be missed."));
    }

private:
    /// One flight's part in an encounter. The first flight is the best orbit's.
    struct Member {
        std::size_t flight;
        const Pass* pass;
    };

    std::string nameOf(const Pass& pass) const { return m_table.bodies().body(pass.target).name; }
    Scalars normalPoint() {
        return Scalars::NullaryExpr(m_spread.dimensions(), [&] { return m_random.normal(); });
    }

    std::vector<std::vector<Pass>> flown(const std::vector<std::optional<SmallBody>>& clones, double until,
                                         const Progress& progress) const {
        std::vector<std::vector<Pass>> flights(clones.size());
        constexpr Index between = 16;
        for (Index first = 0; first < std::ssize(clones); first += between) {
            reportProgress(progress, static_cast<double>(first) / static_cast<double>(clones.size()));
            forBlocks(std::min(between, std::ssize(clones) - first), 1, true, [&](Index k, Index) {
                if (const std::optional<SmallBody>& clone = clones[first + k])
                    flights[first + k] = m_finder.fly(*clone, until).passes;
            });
        }
        return flights;
    }

    /// The passes of one target within a season, with the nearest first.
    std::vector<std::vector<Member>> encountersIn(const std::vector<std::vector<Pass>>& flights) const {
        std::vector<Member> all;
        for (std::size_t k = 0; k < flights.size(); ++k)
            for (const Pass& pass : flights[k])
                all.push_back({k, &pass});
        std::ranges::sort(all, {}, [](const Member& one) { return std::pair(one.pass->target, one.pass->time); });
        std::vector<std::vector<Member>> encounters;
        for (const Member& one : all) {
            const Pass* last = encounters.empty() ? nullptr : encounters.back().back().pass;
            if (!last || last->target != one.pass->target || one.pass->time > last->time + m_season)
                encounters.emplace_back();
            encounters.back().push_back(one);
        }
        for (std::vector<Member>& members : encounters)
            std::ranges::sort(members, {},
                              [](const Member& one) { return std::pair(!one.pass->strikes, one.pass->miss.norm()); });
        return encounters;
    }

    const Pass* samePassIn(const std::vector<Pass>& passes, const Pass& like) const {
        const Pass* nearest = nullptr;
        for (const Pass& pass : passes)
            if (pass.target == like.target && std::abs(pass.time - like.time) < m_season &&
                (!nearest || pass.miss.norm() < nearest->miss.norm()))
                nearest = &pass;
        return nearest;
    }
    double endOf(const Pass& pass) const { return std::min(m_until, pass.time + m_season); }

    std::optional<LinearPass> linearised(const Scalars& point, const Pass& like) const {
        reportProgress(m_progress, m_done);
        const std::optional<SmallBody> body = m_spread.at(point);
        const std::vector<Pass> passes =
            body ? m_finder.fly(*body, endOf(like), &m_spread.termNumbers()).passes : std::vector<Pass>();
        const Pass* pass = samePassIn(passes, like);
        return pass ? std::optional<LinearPass>({point, *pass, pass->slopes.topRows<3>() * m_spread.slopesAt(point)})
                    : std::nullopt;
    }

    std::optional<LinearPass> likeliestImpact(const Scalars& start, const Pass& like) const {
        std::optional<LinearPass> now =
            like.slopes.cols() > 0 ? LinearPass{start, like, like.slopes.topRows<3>() * m_spread.slopesAt(start)}
                                   : linearised(start, like);
        for (int round = 0; now && now->slopes.allFinite() && round < 12; ++round) {
            const Scalars next = now->likeliest();
            // Far from the target, the line that the orbits lie on may yet bend toward it.
            if (now->costAt(next) > 60 + squared(0.03 * now->pass.miss.norm() / aimSigma) || next.norm() > 12)
                break;
            if ((now->slopes * (next - now->point)).norm() < 0.03 && (next - now->point).norm() < 0.3)
                return now;
            now = linearised(next, now->pass);
        }
        return std::nullopt;
    }

    /// The linear estimate, if a few orbits bear it out. Otherwise, importance sampling.
    std::pair<double, bool> probabilityNear(const LinearPass& aim) {
        const double linear = aim.probability();
        if (linear < leastProbability)
            return {0, true};
        const LinearErrors errors = aim.errorsGiven(1);
        double sum = 0;
        Index count = 0;
        for (const Index batch : {8, 200}) {
            std::vector<Scalars> points;
            std::vector<double> weights;
            std::vector<std::optional<SmallBody>> clones;
            for (Index k = 0; k < batch; ++k) {
                const Scalars drawn = normalPoint();
                clones.push_back(m_spread.at(points.emplace_back(aim.point + errors.factor * drawn)));
                weights.push_back(std::exp(errors.logVolume + (drawn.squaredNorm() - points.back().squaredNorm()) / 2));
            }
            const std::vector<std::vector<Pass>> flights =
                flown(clones, endOf(aim.pass), stageOf(m_progress, m_done, m_done));
            bool isLinear = count == 0;
            for (Index k = 0; k < batch; ++k, ++count) {
                const Pass* pass = samePassIn(flights[k], aim.pass);
                isLinear = isLinear && pass && std::abs(pass->miss.norm() - aim.missAt(points[k]).norm()) < 0.1;
                sum += pass && pass->strikes ? weights[k] : 0;
            }
            if (isLinear)
                return {linear, true};
        }
        return {std::min(1.0, sum / static_cast<double>(count)), false};
    }

    std::optional<PossibleImpact> impactAmong(const std::vector<Member>& members, const std::vector<Scalars>& points,
                                              double clones) {
        std::vector<LinearPass> aims;
        double probability = 0;
        bool isLinear = true;
        for (std::size_t k = 0; k < std::min<std::size_t>(members.size(), 4) && !m_spread.isFamily(); ++k) {
            const std::optional<LinearPass> aim = likeliestImpact(points[members[k].flight], *members[k].pass);
            if (!aim && k > 0 && aims.empty())
                break;
            if (!aim ||
                std::ranges::any_of(aims, [&](const LinearPass& known) { return known.missAt(aim->point).norm() < 3; }))
                continue;
            const auto [chance, linear] = probabilityNear(aims.emplace_back(*aim));
            probability += chance;
            isLinear = isLinear && linear;
        }
        const auto hits = static_cast<double>(
            std::ranges::count_if(members, [](const Member& one) { return one.flight > 0 && one.pass->strikes; }));
        if (hits > 0 && (probability == 0 || std::abs(hits - probability * clones) > 4 * std::sqrt(hits) + 1))
            std::tie(probability, isLinear) = std::pair(hits / clones, false);
        if (probability < leastProbability)
            return std::nullopt;
        const auto own =
            std::ranges::find_if(members, [](const Member& one) { return one.flight == 0 && one.pass->strikes; });
        const Pass& pass = own != members.end() ? *own->pass : aims.empty() ? *members.front().pass : aims.front().pass;
        PossibleImpact impact{nameOf(pass), pass.time, std::min(1.0, probability), isLinear ? "linear" : "sampled"};
        const Scenario& scenario = m_table.scenario();
        if (probability > 0.99 && pass.strikes && isRealEarth(m_table.bodies().body(pass.target), scenario)) {
            Vec3 point = earthOrientationAt(scenario.dateAt(pass.time)).ground.transpose() * pass.relative.position *
                         scenario.units.inSi(dimension::length);
            double height = 0;
            eraGc2gd(ERFA_WGS84, point.data(), &impact.longitude, &impact.latitude, &height);
            impact.longitude /= degree;
            impact.latitude /= degree;
        }
        return impact;
    }

    const OrbitSpread& m_spread;
    const PlanetTable& m_table;
    PassFinder m_finder;
    double m_until;
    Progress m_progress;
    double m_season, m_done = 0;
    Random m_random{1};
};

} // namespace

double parseHeight(std::string_view text, const Units& units) {
    const Units bare = Units::kilometres();
    const double height = parseQuantity(text, dimension::length, units, Comma::unknown, &bare);
    if (!(height >= 0 && height * units.inSi(dimension::length) <= 1e7))
        throw Error(Core::tr("a height must be from 0 to 10,000 km."));
    return height;
}

Risk riskOf(const Scenario& scenario, const RiskRequest& request, const Progress& progress) {
    const Index row = uncertainBody(scenario, request.body);
    requireCloneCount(request.clones);
    const OrbitSpread spread(scenario, row, stageOf(progress, 0, 0.05));
    if (!(request.until > spread.time()))
        throw Error(Core::tr("The search starts at the orbit's own date, %1, and must end after it.")
                        .arg(describeTime(spread.time(), scenario)));
    const PlanetTable table(spread.scenario(), spread.time(), request.until, stageOf(progress, 0.05, 0.3));
    Risk risk{scenario.bodies[row].name, {}, {}, {}};
    ImpactSearch(spread, table, request.height.value_or(1e5 / scenario.units.inSi(dimension::length)), request.until,
                 stageOf(progress, 0.3, 1))
        .search(request.clones, risk);
    return risk;
}

} // namespace orrery
