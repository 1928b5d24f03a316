#pragma once

#include "core/base/shared_list.h"
#include "core/model/value.h"

#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

namespace orrery {

/// Identifies a body for as long as a scenario is open, even if its name or row changes. Zero means no body.
using BodyId = std::uint32_t;

struct Covariance;

/// The properties of a body that affect how it is shown, and not how it moves.
struct Look {
    std::string surface = "auto";
    std::string colour;
    std::string texture;
    std::string shape;
    int seed = 0;
    double flattening = 0;
    double ringInner = 0, ringOuter = 0;
    bool locked = false;
    std::string source;
    bool approximate = false;
    /// The bodies about whose barycentre the elements are taken, or "interior" alone for Jacobi elements.
    Names about;
};

/// How a body turns, and the parts of its gravity field that few bodies have.
struct Figure {
    /// Sidereal, and negative when the body turns backward about its pole.
    double spinPeriod = 0;
    /// The angle of the prime meridian at time 0, from the ascending node of the body's equator on the xy plane.
    double meridian = 0;
    /// "steady", or the published model that takes the place of pole, spin and meridian: "earth" or "moon".
    std::string rotation = "steady";
    /// The time in which the pole goes once round the z axis; 0 keeps it still.
    double precessionPeriod = 0;
    double j4 = 0, c22 = 0;
    double momentOfInertia = 0;
    /// With it, the spin raises a bulge, which adds to J2.
    double loveNumber = 0;
    /// One of a swarm of perturbers: it does not pull others like it, and feels only those terms that name it.
    bool minor = false;
};

struct Orbit;

struct Body {
    BodyId id = 0;
    std::string name;
    std::string parent;
    double mass = 0;
    double radius = 0;
    double j2 = 0;
    Vec3 pole = Vec3::UnitZ();
    Motion motion;
    /// H and G of a minor planet's magnitude. An H of 0 is unknown.
    double absoluteMagnitude = 0, magnitudeSlope = 0.15;
    /// Null for most bodies.
    std::shared_ptr<const Covariance> covariance;
    /// The elements as they were last given, if they were. They are saved for as long as they give `motion` exactly.
    std::shared_ptr<const Orbit> typedOrbit;

    const Look& look() const;
    Look& editLook();
    const Figure& figure() const;
    Figure& editFigure();

private:
    std::shared_ptr<Look> m_look; // shared, because the stars of a galaxy all look alike
    std::shared_ptr<Figure> m_figure;
};

class BodyList : private SharedList<Body> {
public:
    using SharedList::begin, SharedList::end, SharedList::size, SharedList::empty, SharedList::edit;
    using SharedList::operator[];

    /// Appends a body under a new id, which it returns.
    BodyId add(Body body);
    /// Removes the flagged rows. Their children pass to the nearest ancestor that stays.
    void remove(const std::vector<bool>& flagged);

    /// Gives the rows these ids, which must rise. Those of later bodies follow `last`.
    void renumber(const std::vector<BodyId>& ids, BodyId last);

    /// The row of a body, or -1.
    Index find(BodyId id) const;
    Index find(std::string_view name) const;
    std::unordered_map<std::string_view, Index> rowsByName() const;
    /// The row of each body's parent, or -1.
    std::vector<Index> parentRows() const;
    /// The row of the heaviest body, or -1 in an empty list.
    Index heaviest() const;
    /// Returns `wanted`, with a number appended if another body has that name.
    std::string freeName(const std::string& wanted) const;

    State state() const;
    void setState(const State& state);

private:
    BodyId m_lastId = 0;
};

} // namespace orrery
