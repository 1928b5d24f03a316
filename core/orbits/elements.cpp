#include "core/orbits/elements.h"

#include "core/orbits/kepler.h"

namespace orrery {
namespace {

/// Exact at multiples of 90 degrees, so that an orbit with i = 180 stays in its plane.
Mat3 turnAbout(int axis, double degrees) {
    const double within = std::remainder(degrees, 360);
    double sine = std::sin(within * degree), cosine = std::cos(within * degree);
    if (std::fmod(within, 90) == 0) {
        sine = std::round(sine);
        cosine = std::round(cosine);
    }
    const int u = (axis + 1) % 3, v = (axis + 2) % 3;
    Mat3 turn = Mat3::Identity();
    turn(u, u) = turn(v, v) = cosine;
    turn(v, u) = sine;
    turn(u, v) = -sine;
    return turn;
}

double periapsisOf(const Orbit& orbit, double mu) {
    if (orbit.period && (orbit.a || orbit.q))
        throw Error(Core::tr("give an orbit its period “P” or its size, not both."));
    if (orbit.period && !(orbit.e < 1 && *orbit.period > 0))
        throw Error(Core::tr("a period “P” must be above 0, and needs an eccentricity below 1."));
    if (orbit.period)
        return std::cbrt(mu * squared(*orbit.period / (2 * pi))) * (1 - orbit.e);
    if (orbit.a && orbit.q)
        throw Error(Core::tr("give an orbit “a” or “q”, not both."));
    if (orbit.a && orbit.e == 1)
        throw Error(Core::tr("a parabola (e = 1) has no “a”; give its periapsis distance “q”."));
    if (orbit.a && *orbit.a < 0 && orbit.e < 1)
        throw Error(Core::tr("a negative “a” needs an eccentricity above 1."));
    const double q = orbit.a ? std::abs(*orbit.a * (1 - orbit.e)) : orbit.q.value_or(0);
    if (!(q > 0))
        throw Error(Core::tr("an orbit needs a size: “a” or “q”, above 0."));
    return q;
}

double meanMotion(double q, double e, double mu) {
    return std::sqrt(mu / cubed(q) * (e == 1 ? 0.5 : cubed(std::abs(1 - e))));
}

double positiveDegrees(double radians) {
    const double angle = std::remainder(radians / degree, 360);
    return angle < -1e-12 ? angle + 360 : std::abs(angle);
}

Property<Orbit>& addOptional(PropertyList<Orbit>& list, std::string key, std::optional<double> Orbit::*field,
                             std::string label, std::string help) {
    Property<Orbit>& property = list.add(std::move(key), &Orbit::e, std::move(label), std::move(help));
    property.standard = double{NAN};
    property.get = [field](const Orbit& orbit) { return (orbit.*field).value_or(NAN); };
    property.set = [field](Orbit& orbit, const Value& value) { orbit.*field = std::get<double>(value); };
    return property;
}

} // namespace

/// It is computed from the universal anomaly, which stays accurate as e nears 1 from either side.
double timeSincePeriapsis(double q, double e, double trueAnomaly, double mu) {
    const double tangent = std::tan(trueAnomaly / 2), w = (1 - e) / (1 + e) * tangent * tangent,
                 root = std::sqrt(std::abs(w));
    const double shrink = w == 0 ? 1 : (w > 0 ? std::atan(root) : std::atanh(root)) / root;
    const double s = 2 * tangent * shrink * std::sqrt(q / (mu * (1 + e)));
    const auto c = stumpff(mu * (1 - e) / q * s * s);
    return q * s * c[1] + mu * cubed(s) * c[3];
}

Mat3 orbitFrame(const Orbit& orbit) {
    return turnAbout(2, orbit.node) * turnAbout(0, orbit.i) * turnAbout(2, orbit.peri);
}

Motion motionOn(const Orbit& orbit, double mu, double time) {
    if (orbit.periapsisTime && (orbit.meanAnomaly || orbit.trueAnomaly))
        throw Error(Core::tr("give an orbit its time of periapsis “tp” or an anomaly, not both."));
    if (!(mu > 0))
        throw Error(Core::tr("an orbit needs a parent with mass."));
    if (orbit.meanAnomaly && orbit.trueAnomaly)
        throw Error(Core::tr("give an orbit “M” or “f”, not both."));
    const double e = orbit.e, q = periapsisOf(orbit, mu), p = q * (1 + e);
    const Vec3 toward = turnAbout(2, orbit.trueAnomaly.value_or(0)).col(0);
    if (1 + e * toward.x() <= 0)
        throw Error(Core::tr("with e = %1 the true anomaly must lie within %2 degrees of periapsis.")
                        .arg(e, std::acos(-1 / e) / degree));
    Motion flat{p / (1 + e * toward.x()) * toward, std::sqrt(mu / p) * Vec3(-toward.y(), e + toward.x(), 0)};
    if (orbit.meanAnomaly) {
        const double anomaly = e < 1 ? std::remainder(*orbit.meanAnomaly, 360) : *orbit.meanAnomaly;
        flat = keplerDrift(flat, mu, anomaly * degree / meanMotion(q, e, mu));
    } else if (orbit.periapsisTime) {
        flat = keplerDrift(flat, mu, time - *orbit.periapsisTime);
    } else if (orbit.sincePeriapsis) {
        flat = keplerDrift(flat, mu, *orbit.sincePeriapsis);
    }
    if (!(flat.position.norm() + flat.velocity.norm() < limits::magnitude))
        throw Error(Core::tr("this orbit's figures are out of range."));
    const Mat3 frame = orbitFrame(orbit);
    return {frame * flat.position, frame * flat.velocity};
}

Orbit orbitOf(const Motion& relative, double mu) {
    const Vec3 &r = relative.position, h = r.cross(relative.velocity);
    const Vec3 laplace = relative.velocity.cross(h) / mu - r.normalized();
    const double tilt = std::hypot(h.x(), h.y());
    const Vec3 node = tilt > 1e-15 * h.norm() ? Vec3(-h.y() / tilt, h.x() / tilt, 0) : Vec3::UnitX();
    const Vec3 ahead = h.normalized().cross(node);
    const double e = laplace.norm(), q = h.squaredNorm() / mu / (1 + e);
    const double peri = e > 1e-14 ? std::atan2(laplace.dot(ahead), laplace.dot(node)) : 0;
    const double f = std::remainder(std::atan2(r.dot(ahead), r.dot(node)) - peri, 2 * pi);
    const double mean = timeSincePeriapsis(q, e, f, mu) * meanMotion(q, e, mu);

    Orbit orbit;
    if (e != 1)
        orbit.a = q / (1 - e);
    orbit.q = q;
    orbit.e = e;
    orbit.i = std::atan2(tilt, h.z()) / degree;
    orbit.node = positiveDegrees(std::atan2(node.y(), node.x()));
    orbit.peri = positiveDegrees(peri);
    orbit.trueAnomaly = e < 1 ? positiveDegrees(f) : f / degree;
    // Near e = 1 the mean anomaly is tiny, and adding 360 degrees to a negative one would lose its digits.
    orbit.meanAnomaly = e < 0.99 ? positiveDegrees(mean) : mean / degree;
    return orbit;
}

Orbit timedOrbitOf(const Motion& relative, double mu, double time) {
    Orbit orbit = orbitOf(relative, mu);
    if (orbit.e < 1)
        orbit.period = 2 * pi / meanMotion(*orbit.q, orbit.e, mu);
    orbit.periapsisTime =
        time - timeSincePeriapsis(*orbit.q, orbit.e, std::remainder(*orbit.trueAnomaly, 360) * degree, mu);
    return orbit;
}

const std::vector<Property<Orbit>>& orbitProperties() {
    static const auto properties = [] {
        PropertyList<Orbit> list;
        list.changing(Effect::placement);
        addOptional(list, "a", &Orbit::a, Core::tr("Semi-major axis"),
                    Core::tr("Half the long axis; negative for a hyperbola."))
            .measured(dimension::length);
        addOptional(list, "q", &Orbit::q, Core::tr("Periapsis distance"),
                    Core::tr("The least distance from the parent."))
            .measured(dimension::length)
            .within(0);
        list.add("e", &Orbit::e, Core::tr("Eccentricity"),
                 Core::tr("0 is a circle, 1 a parabola, and more a hyperbola."))
            .within(0);
        list.add("i", &Orbit::i, Core::tr("Inclination"),
                 Core::tr("To the xy plane; above 90 degrees the orbit is retrograde."))
            .measured(dimension::angle)
            .within(-180, 180);
        list.add("node", &Orbit::node, Core::tr("Ascending node"),
                 Core::tr("The longitude at which the orbit rises through the xy plane."))
            .measured(dimension::angle);
        list.add("peri", &Orbit::peri, Core::tr("Argument of periapsis"),
                 Core::tr("The angle from the node to the periapsis."))
            .measured(dimension::angle);
        addOptional(list, "M", &Orbit::meanAnomaly, Core::tr("Mean anomaly"),
                    Core::tr("The time since periapsis, as an angle."))
            .measured(dimension::angle);
        addOptional(list, "f", &Orbit::trueAnomaly, Core::tr("True anomaly"),
                    Core::tr("The angle from the periapsis to the body."))
            .measured(dimension::angle);
        addOptional(list, "P", &Orbit::period, Core::tr("Period"), Core::tr("The time of one orbit."))
            .measured(dimension::time)
            .within(0);
        addOptional(list, "tp", &Orbit::periapsisTime, Core::tr("Time of periapsis"),
                    Core::tr("A time since the start, or a date."))
            .asMoment();
        return list.finish();
    }();
    return properties;
}

Vec3 circularVelocity(const Vec3& offset, double mu) {
    if (offset.norm() == 0)
        return Vec3::Zero();
    const Vec3 along = Vec3::UnitZ().cross(offset);
    return std::sqrt(mu / offset.norm()) * (along.norm() > 0 ? along.normalized() : Vec3::UnitX());
}

Mat3 eclipticFromEquatorial() {
    return turnAbout(0, -84381.448 / 3600);
}

Mat3 equatorFrame(const Vec3& pole) {
    const Vec3 z = pole.normalized(), node = Vec3::UnitZ().cross(z);
    const Vec3 x = node.norm() > 1e-12 ? node.normalized() : Vec3::UnitX();
    Mat3 frame;
    frame << x, z.cross(x), z;
    return frame;
}

} // namespace orrery
