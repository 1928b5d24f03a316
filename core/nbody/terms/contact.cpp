#include "core/nbody/terms/contact.h"

namespace orrery {

/// Projected Gauss-Seidel on the accelerations, with Baumgarte's 1972 stabilisation. The number of sweeps is fixed, so
/// that the force is a continuous function of the state.
ForceTerm contactTerm(const std::vector<RestingContact>& contacts, const Scalars& radii, double rate) {
    ForceTerm term{.label = Core::tr("Contact"),
                   .usesVelocity = true,
                   .usesPull = true,
                   .isInternal = true,
                   .isAbrupt = true,
                   .isConstraint = true,
                   .longestStep = 1 / rate};
    for (const auto& [first, second] : contacts)
        term.targets.push_back({second, first, radii[first] + radii[second]});
    std::ranges::stable_sort(term.targets, {}, &ForceTerm::Target::body);

    term.accelerate = [rate](const ForceTerm& self, const Instant& at, Vectors& push) {
        struct Link {
            Vec3 normal;
            double needed, given;
        };
        std::vector<Link> links;
        links.reserve(self.targets.size());
        for (const auto& [body, source, touching, none] : self.targets) {
            const Motion m = at.between(source, body);
            const double distance = m.position.norm();
            const Vec3 normal = m.position / distance;
            const double parting = normal.dot(m.velocity),
                         whirl = (m.velocity.squaredNorm() - parting * parting) / distance;
            links.push_back({normal,
                             -rate * (2 * parting + rate * (distance - touching)) - whirl -
                                 normal.dot(at.pull.row(body) - at.pull.row(source)),
                             0});
        }
        for (int sweep = 0; sweep < (links.size() == 1 ? 1 : 60); ++sweep) {
            for (std::size_t k = 0; k < links.size(); ++k) {
                const Index body = self.targets[k].body, source = self.targets[k].source;
                Link& link = links[k];
                const double more =
                    std::max(link.needed - link.normal.dot(push.row(body) - push.row(source)), -link.given);
                const double share = at.gm[source] / (at.gm[source] + at.gm[body]);
                link.given += more;
                push.row(body) += share * more * link.normal;
                push.row(source) -= (1 - share) * more * link.normal;
            }
        }
    };
    return term;
}

} // namespace orrery
