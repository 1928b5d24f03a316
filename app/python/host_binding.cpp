#include "app/python/bindings.h"
#include "core/library/hosted_run.h"

// The user's functions, as _hooks.py wraps them.

namespace orrery {
namespace {

using Held = std::shared_ptr<py::object>;
using Triples = Eigen::Matrix<double, Eigen::Dynamic, 3, Eigen::RowMajor>;
using PlainBody = std::tuple<std::string, double, double, std::array<double, 3>, std::array<double, 3>>;

/// Any thread may drop it.
Held hold(py::handle hook) {
    return {new py::object(py::reinterpret_borrow<py::object>(hook)), [](py::object* object) {
                const py::gil_scoped_acquire lock;
                delete object;
            }};
}

py::object call(const py::object& hook, const HostView& view) {
    Names names;
    if (hook.attr("wants_names").cast<bool>())
        std::ranges::transform(view.bodies, std::back_inserter(names), &Body::name);
    return hook(view.time, bytesOf(view.state), bytesOf({view.masses.begin(), view.masses.end()}), names);
}

HostForce compiledForce(const Held& owner) {
    using Compiled = void (*)(double, std::int64_t, const double*, const double*, const double*, double*);
    const auto function = std::bit_cast<Compiled>(owner->attr("address").cast<std::uintptr_t>());
    return {[owner, function](const HostView& view, Vectors& acceleration) {
        thread_local Triples positions, velocities, result;
        positions = view.state.position;
        velocities = view.state.velocity;
        result.setZero(view.state.size(), 3);
        function(view.time, view.state.size(), positions.data(), velocities.data(), view.masses.data(), result.data());
        acceleration = result;
    }};
}

HostForce interpretedForce(const Held& hook) {
    return {[hook](const HostView& view, Vectors& acceleration) {
        const py::gil_scoped_acquire lock;
        const std::vector<double> rows = numbersIn(call(*hook, view), 3 * view.state.size());
        acceleration = Eigen::Map<const Triples>(rows.data(), view.state.size(), 3);
    }};
}

HostCollision collisionOf(const Held& hook) {
    return [hook](double time, const Body& first, const Body& second) -> std::optional<std::vector<Body>> {
        const auto plain = [](const Body& body) {
            const auto& [x, v] = body.motion;
            return PlainBody(body.name, body.mass, body.radius, {x.x(), x.y(), x.z()}, {v.x(), v.y(), v.z()});
        };
        const py::gil_scoped_acquire lock;
        const auto left = (*hook)(time, plain(first), plain(second)).cast<std::optional<std::vector<PlainBody>>>();
        if (!left)
            return std::nullopt;
        std::vector<Body> bodies;
        for (const auto& [name, mass, radius, position, velocity] : *left)
            bodies.push_back(
                afterCollision(first, second, name, mass, radius, {Vec3(position.data()), Vec3(velocity.data())}));
        return bodies;
    };
}

} // namespace

HostFunctions hostFunctionsIn(const py::list& hooks) {
    HostFunctions all;
    for (const py::handle hook : hooks) {
        const Held held = hold(hook);
        if (const auto kind = hook.attr("kind").cast<std::string>(); kind == "force") {
            all.forces.push_back(hook.attr("address").is_none() ? interpretedForce(held) : compiledForce(held));
            all.forces.back().isSmooth = hook.attr("smooth").cast<bool>();
        } else if (kind == "event") {
            const auto value = [held](const HostView& view) {
                const py::gil_scoped_acquire lock;
                return call(*held, view).cast<double>();
            };
            all.events.push_back({hook.attr("name").cast<std::string>(), value, hook.attr("direction").cast<int>(),
                                  hook.attr("stops").cast<bool>()});
        } else {
            all.collision = collisionOf(held);
        }
    }
    return all;
}

} // namespace orrery
