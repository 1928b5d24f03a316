#include "ui/scene/sky_charts.h"

#include "core/base/dates.h"
#include "core/sky/orientation.h"
#include "core/sky/time_scales.h"

namespace orrery {
namespace {

/// Round moments between two times, some `every` apart, each with its label.
std::vector<std::pair<double, QString>> roundDates(const Scenario& scenario, double from, double to, double every) {
    std::vector<std::pair<double, QString>> dates;
    const double seconds = every * scenario.units.inSi(dimension::time), first = utcFromDate(scenario.dateAt(from));
    if (!isDated(scenario) || seconds > 100 * si::year || !knowsEarthAt(first)) {
        const double decade = std::pow(10.0, std::ceil(std::log10(every))),
                     step = decade / 2 >= every ? decade / 2 : decade;
        for (int k = 0; k < 100 && (std::ceil(from / step) + k) * step <= to; ++k)
            dates.emplace_back((std::ceil(from / step) + k) * step,
                               shownTime((std::ceil(from / step) + k) * step, scenario));
        return dates;
    }
    const auto add = [&](double utc, bool withClock) {
        const double time = scenario.timeAt(dateFromUtc(utc));
        const QString text = qs(formatDateBriefly(utc));
        if (from <= time && time <= to)
            dates.emplace_back(time, withClock ? text.right(11) + " UTC" : text.chopped(6));
        return time <= to;
    };
    for (const double hours : {0.25, 1.0, 3.0, 6.0, 12.0, 24.0, 48.0, 120.0, 240.0}) {
        if (const double step = 3600 * hours; step >= seconds) {
            for (double utc = std::floor(first / step - 1) * step - si::day / 2; add(utc, hours < 24);)
                utc += step;
            return dates;
        }
    }
    const double wanted = 12 * seconds / si::year;
    const int months = wanted <= 1.01 ? 1
                       : wanted <= 3  ? 3
                       : wanted <= 6  ? 6
                                      : 12 * static_cast<int>(std::ceil(wanted / 12));
    for (int month = (12 * (9999 + static_cast<int>(first / si::year))) / months * months - 12 * 8000 - 12 * months;;
         month += months) {
        const int year = (month + 12 * 8000) / 12 - 8000;
        if (!add(dateFromCalendar(year, month - 12 * year + 1, 1), false))
            return dates;
    }
}

/// The moon whose shadow is on this planet, as near as the present moment tells; or -1.
Index moonEclipsing(const SceneInput& input, Index planet) {
    const BodyList& bodies = input.snapshot.scenario->bodies;
    const Index sun = input.appearance.hosts[planet];
    for (const Index moon : input.appearance.trailed) {
        if (sun < 0 || input.appearance.hosts[moon] != planet || bodies[moon].radius == 0)
            continue;
        const Vec3 toMoon = (input.snapshot.state[moon] - input.snapshot.state[planet]).position,
                   light = (input.snapshot.state[moon] - input.snapshot.state[sun]).position;
        const double behind = -toMoon.dot(light.normalized()),
                     penumbra = bodies[moon].radius + behind * bodies[sun].radius / light.norm();
        if (behind > 0 && toMoon.cross(light.normalized()).norm() < bodies[planet].radius + penumbra)
            return moon;
    }
    return -1;
}

void drawTrack(const ShadowTrack& track, const Globe& globe, Scene& scene) {
    const auto placed = [&](const Vec3& point) {
        return Vec3(globe.centre + 1.001 * globe.radius * (globe.axes * point));
    };
    const auto draw = [&](const std::vector<ShadowTrack::Path>& paths, const QColor& colour, float width,
                          const QString& name) {
        for (const ShadowTrack::Path& path : paths) {
            Line& line = scene.lines.emplace_back(Line{{}, rgba(colour, 0.9), width});
            std::ranges::transform(path, std::back_inserter(line.points), placed);
        }
        if (!paths.empty() && !name.isEmpty())
            scene.key.push_back({name, colour});
    };
    draw(track.umbraEdges, {255, 96, 72}, 1.5F, track.total ? Ui::tr("Total eclipse") : Ui::tr("Annular eclipse"));
    draw(track.centre, {255, 255, 255}, 0.8F, {});
    draw(track.penumbraEdges, {255, 214, 110}, 1.2F, Ui::tr("Limit of the partial eclipse"));
}

/// Each time stands a little below its cross, to leave the track in sight.
void markTimes(const ShadowTrack& track, const Globe& globe, const Scenario& scenario, Scene& scene) {
    const Camera& camera = scene.camera;
    for (const auto& [time, point] : track.marks) {
        const Vec3 out = globe.axes * point, at = globe.centre + globe.radius * out;
        if (out.dot(camera.flat ? Vec3(camera.axes.col(2)) : (camera.eye() - at).normalized()) < 0.2)
            continue;
        const QString clock = qs(formatDateBriefly(utcFromDate(scenario.dateAt(time)))).right(5) + " UTC";
        scene.annotations.push_back({at, {}, Qt::white});
        scene.annotations.push_back(
            {at - camera.pixelNear(at) * (camera.axes * Vec3(45, 22, 0)), clock, Qt::white, Annotation::Style::beside});
    }
}

} // namespace

template <class Result, class Work>
void SkyCharts::start(Result& result, Result fallback, Work work) {
    if (m_working || m_document.playback().isAwaitingRun() || m_document.playback().seekProgress())
        return;
    m_working = true;
    const auto take = [this, &result](Result made) {
        result = std::move(made);
        m_working = false;
        m_onReady();
    };
    m_document.jobs().run(
        {}, this,
        [=, present = m_document.presentLater()](const Progress& progress) {
            return work(present(), fallback, progress);
        },
        take, [=](const Error&) { take(fallback); });
}

Vec3 SkyCharts::Path::directionAt(double time) const {
    const auto after =
        std::clamp<std::size_t>(std::ranges::upper_bound(times, time) - times.begin(), 1, times.size() - 1);
    const double share = (time - times[after - 1]) / (times[after] - times[after - 1]);
    return directions[after - 1] + share * (directions[after] - directions[after - 1]);
}

/// Twice the span that is drawn, so that it lasts a while as time passes.
SkyCharts::Path SkyCharts::pathOf(const Scenario& scenario, const Site& site, Index body, double span,
                                  const Progress& progress) {
    constexpr int steps = 1000;
    Ephemeris ephemeris(scenario, progress);
    ephemeris.follow({body});
    const Observer observer(ephemeris, site);
    ephemeris.prepare(scenario.time - span, scenario.time + span);
    Path path;
    for (int k = 0; k <= steps; ++k) {
        const double time = scenario.time + span * (2.0 * k / steps - 1);
        if (const Vec3 toward = observer.astrometric(observer.at(time), body).offset; toward.allFinite()) {
            path.times.push_back(time);
            path.directions.push_back(toward.normalized());
        }
    }
    if (path.times.size() > 1)
        path.dates = roundDates(scenario, path.times.front(), path.times.back(), span / 14);
    return path;
}

void SkyCharts::addPath(const SceneInput& input, const SkyView& sky, Scene& scene) {
    const ViewSettings& view = input.view;
    const Scenario& scenario = *input.snapshot.scenario;
    const double now = input.snapshot.time, span = view.skyPath;
    if (span == 0 || input.selected < 0 || input.selected == input.ground)
        return;
    // Over many days the site's own turning would only blur the path.
    const bool fromSurface = view.horizon && span < 40 * std::abs(scenario.bodies[input.ground].figure().spinPeriod);
    const Site site = fromSurface ? siteOn(scenario, input.ground, view.longitude, view.latitude) : Site{input.ground};
    const std::string basis =
        joined({std::to_string(m_document.revision()), std::to_string(input.selected), view.standOn, formatNumber(span),
                fromSurface ? formatNumber(site.longitude) + " " + formatNumber(site.latitude) : ""},
               "\n");
    if (basis != m_path.basis || std::abs(now - m_path.middle) > 0.4 * span)
        start(m_path, Path{basis, now},
              [=, body = input.selected](const Scenario& present, const Path& empty, const Progress& progress) {
                  Path path = present.bodies.size() > std::max(body, site.row)
                                  ? pathOf(present, site, body, span, progress)
                                  : empty;
                  path.basis = empty.basis;
                  path.middle = empty.middle;
                  return path;
              });
    if (basis != m_path.basis || m_path.times.size() < 2)
        return;

    const Rgba colour = input.appearance.colours[input.selected];
    const auto point = [&](double time) { return sky.farPoint(sky.apparent(m_path.directionAt(time))); };
    const double from = std::max(now - span / 2, m_path.times.front()),
                 to = std::min(now + span / 2, m_path.times.back());
    for (const auto& [first, last, opacity] :
         {std::tuple(from, std::min(now, to), 0.95F), std::tuple(std::max(now, from), to, 0.45F)}) {
        Line& line = scene.lines.emplace_back(Line{{}, colour.cwiseProduct(Rgba(1, 1, 1, opacity)), 1.6F});
        for (int k = 0; k <= 250 && first < last; ++k)
            line.points.push_back(point(std::lerp(first, last, k / 250.0)));
    }
    for (const auto& [time, text] : m_path.dates) {
        if (time < from || time > to || !sky.isUp(m_path.directionAt(time)))
            continue;
        scene.dots.push_back({point(time), colour, 4.5F});
        scene.annotations.push_back({point(time), text, QColor(packed(colour)).lighter(125), Annotation::Style::bare});
    }
}

void SkyCharts::addEclipseTrack(const SceneInput& input, Scene& scene) {
    const Scenario& scenario = *input.snapshot.scenario;
    const double now = input.snapshot.time;
    for (const Globe& globe : scene.globes) {
        const auto planet = std::ranges::find(input.appearance.trailed, globe.centre,
                                              [&](Index row) { return input.layout.position(row); });
        if (planet == input.appearance.trailed.end() || globe.radius < 60 * scene.camera.pixelNear(globe.centre))
            continue;
        const Index moon = moonEclipsing(input, *planet);
        if (moon < 0)
            continue;
        const ShadowTrack& lines = m_track.lines;
        if (m_track.revision == m_document.revision() && m_track.moon == scenario.bodies[moon].id &&
            lines.from <= now && now <= lines.to) {
            drawTrack(lines, globe, scene);
            markTimes(lines, globe, scenario, scene);
            return;
        }
        const double crossing = scenario.bodies[*planet].radius /
                                (input.snapshot.state[moon] - input.snapshot.state[*planet]).velocity.norm();
        if (m_document.playback().isPlaying() && input.view.speed > 2 * crossing)
            return; // it would be over before it was drawn
        const Track none{m_document.revision(), scenario.bodies[moon].id, {now - 0.1 * crossing, now + 0.1 * crossing}};
        return start(
            m_track, none,
            [now, home = scenario.bodies[*planet].id](const Scenario& present, Track track, const Progress& progress) {
                const Index centre = present.bodies.find(home), caster = present.bodies.find(track.moon);
                Ephemeris ephemeris(present, progress);
                if (centre >= 0 && caster >= 0)
                    if (ShadowTrack found = shadowTrack(Observer(ephemeris, {centre}), caster, now);
                        found.from < found.to)
                        track.lines = std::move(found);
                return track;
            });
    }
}

} // namespace orrery
