#pragma once

// Orrery's engine as a library. Later versions add to this header, and take nothing from it.

#include <array>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace orrery {
inline namespace v1 {

/// A scenario and its run, which gives the same bits as orrery-cli. Numbers are in the scenario's units. One thread at
/// a time may use it; a copy is independent.
class Universe {
public:
    using Vector = std::array<double, 3>;
    /// Paths and values, as for --set: {"bodies.Mars.orbit.e", "0.3"}.
    using Settings = std::vector<std::pair<std::string, std::string>>;
    /// Fills in `accelerations`, which come as zeros, one for each body. It must depend on its arguments alone.
    using Force = std::function<void(double time, const std::vector<Vector>& positions,
                                     const std::vector<Vector>& velocities, std::vector<Vector>& accelerations)>;

    struct Particle {
        std::string name;
        double mass = 0, radius = 0;
        Vector position{}, velocity{};
    };
    /// A force that also reads names, masses and radii.
    using ParticleForce =
        std::function<void(double time, const std::vector<Particle>& bodies, std::vector<Vector>& accelerations)>;
    /// An event happens where this crosses zero. It must depend on its arguments alone.
    using Condition = std::function<double(double time, const std::vector<Particle>& bodies)>;
    /// The bodies that take the place of two that have just touched, or nothing for the scenario's own rule. The first
    /// is the heavier. It may be called more than once for a collision, and must give the same each time.
    using Outcome =
        std::function<std::optional<std::vector<Particle>>(double time, const Particle& first, const Particle& second)>;
    struct Happening {
        double time;
        /// As --events lists them. The kind of an added event is "own", and `a` is its name.
        std::string kind, a, b;
    };

    class Failure : public std::runtime_error {
    public:
        /// The exit statuses of orrery-cli.
        enum class Cause { outside = 1, badInput = 2, runStopped = 3 };

        Failure(const std::string& message, Cause cause);
        ~Failure() override;
        Cause cause() const { return m_cause; }

    private:
        Cause m_cause;
    };

    /// `scenario` is a path, or the name of a built-in example.
    explicit Universe(const std::string& scenario, const Settings& settings = {});
    /// From what a scenario file holds.
    static Universe fromJson(const std::string& text, const Settings& settings = {});
    Universe(const Universe& other);
    Universe& operator=(const Universe& other);
    ~Universe();

    /// To a time since the scenario's start. An event whose outcome is "stop" ends it sooner. If the run cannot go on,
    /// it throws and stands at its last good state.
    void integrate(double until);
    /// To a time with its unit, such as "50 yr", or to a date.
    void integrate(const std::string& until);
    /// Changes values from the present moment on.
    void set(const Settings& settings);
    void addForce(Force force);
    void addForce(ParticleForce force);
    /// `direction` is 1 for rising values alone, -1 for falling ones, and 0 for both.
    void addEvent(const std::string& name, Condition condition, int direction = 0, bool stops = false);
    void onCollision(Outcome outcome);

    double time() const;
    /// How many bodies, or particles of a cloth, there are now. An index past that throws std::out_of_range.
    std::size_t size() const;
    std::string name(std::size_t body) const;
    double mass(std::size_t body) const;
    Vector position(std::size_t body) const;
    Vector velocity(std::size_t body) const;
    /// Relative to the start, or to the last change.
    double energyError() const;
    /// The estimated distance of a body from the exact solution, and the worst of these as a share of its orbit. They
    /// are NaN for a cloth, and for a crowd in which no single path is meant to be right.
    double error(std::size_t body) const;
    double accuracy() const;
    /// When the accuracy first passed 0.01.
    std::optional<double> trustedUntil() const;
    /// The derivatives of the state at `until` by paths of --set, taken at the present. The run stays where it is.
    /// Entry [key][body] is the position and then the velocity. It throws if a collision comes first.
    std::vector<std::vector<std::array<double, 6>>> derivatives(double until,
                                                                const std::vector<std::string>& keys) const;
    std::vector<Happening> events() const;
    /// Why the run may not be right; empty if there is no such sign.
    std::string warning() const;

    /// A scenario that carries on from here to the bit. Added forces are not in it.
    std::string toJson() const;
    /// The same as a file, which appears whole or not at all.
    void save(const std::string& path) const;

private:
    struct Engine;
    explicit Universe(std::unique_ptr<Engine> engine);

    std::unique_ptr<Engine> m_engine;
};

} // namespace v1
} // namespace orrery
