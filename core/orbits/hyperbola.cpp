#include "core/orbits/hyperbola.h"

namespace orrery {

std::optional<Hyperbola> hyperbolaOf(const Motion& relative, double mu) {
    const auto& [r, v] = relative;
    const double c3 = v.squaredNorm() - (mu > 0 ? 2 * mu / r.norm() : 0);
    if (!(c3 > 0))
        return std::nullopt;
    const double speed = std::sqrt(c3);
    const Vec3 momentum = r.cross(v);
    Hyperbola hyperbola{speed, momentum.norm() / speed, v / speed, {}, r.dot(v) / c3};
    if (mu > 0) {
        const Vec3 laplace = v.cross(momentum) - mu * r.normalized(); // mu times the eccentricity vector
        hyperbola.periapsis = momentum.squaredNorm() / (mu + laplace.norm());
        hyperbola.incoming = (mu * laplace + speed * momentum.cross(laplace)).normalized();
        hyperbola.sincePeriapsis -= mu / cubed(speed) * std::asinh(r.dot(v) * speed / laplace.norm());
    }
    hyperbola.aimPoint = hyperbola.incoming.cross(momentum) / speed;
    return hyperbola;
}

} // namespace orrery
