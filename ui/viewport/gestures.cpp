#include "ui/viewport/gestures.h"

#include <QLineF>
#include <QScopeGuard>

namespace orrery {
namespace {

/// To four figures, so that the form shows what the burn is.
double tidySpeed(double speed, const Units& units) {
    const double shown = readable(speed, dimension::speed, units).value;
    return shown == 0 ? 0 : speed * parseNumber(formatNumber(shown, 4)).value_or(shown) / shown;
}

} // namespace

Gesture rulerGesture(Director& director, const Camera& camera, QPointF from,
                     const std::function<BodyId(QPointF)>& pick) {
    const auto endAt = [=](QPointF pixel) { return Ruler::End{pick(pixel), camera.pointAt(pixel, camera.target)}; };
    return {[=, &director, start = endAt(from)](QPointF pixel) { director.ruler = {{start, endAt(pixel)}}; }, [] {}};
}

std::optional<double> timeOnPath(Director& director, const Forecast& forecast, const Camera& camera, QPointF pixel,
                                 double reach) {
    const SceneInput input = director.input();
    std::optional<double> best;
    for (std::size_t k = 1; k < forecast.path.size(); ++k) {
        const Forecast::Point &from = forecast.path[k - 1], &to = forecast.path[k];
        const auto a = camera.project(placeOnForecast(input, forecast, from)),
                   b = camera.project(placeOnForecast(input, forecast, to));
        if (!a || !b || *a == *b || forecast.isNearCentre(from) != forecast.isNearCentre(to))
            continue;
        const double along =
            std::clamp(QPointF::dotProduct(pixel - *a, *b - *a) / QPointF::dotProduct(*b - *a, *b - *a), 0.0, 1.0);
        const double miss = QLineF(*a + along * (*b - *a), pixel).length(), time = std::lerp(from.time, to.time, along);
        // Where the path goes over itself, the earlier pass is meant.
        if (time >= input.snapshot.time &&
            miss < (best && time - *best > 3 * (to.time - from.time) ? reach - 2 : reach)) {
            reach = miss;
            best = time;
        }
    }
    return best;
}

std::optional<Gesture> burnGesture(Director& director, Mission& mission, const Camera& camera, QPointF from) {
    if (!mission.forecast())
        return std::nullopt;
    const SceneInput input = director.input();
    const std::vector<BurnHandle> handles = burnHandles(input, *mission.forecast(), mission.current(), camera);
    const auto handle = std::ranges::find_if(handles, [&](const BurnHandle& one) {
        const auto at = camera.project(one.position);
        return at && QLineF(*at, from).length() < 10 && one.manoeuvre->burn < std::ssize(mission.burns());
    });
    if (handle == handles.end())
        return std::nullopt;
    const Index index = handle->manoeuvre->burn;
    const Burn burn = mission.burns()[index];
    Gesture gesture;
    if (handle->axis < 0) {
        gesture.move = [=, &director, &mission](QPointF pixel) {
            Burn moved = burn;
            const auto time =
                mission.forecast() ? timeOnPath(director, *mission.forecast(), camera, pixel, 60) : std::nullopt;
            moved.time = time.value_or(mission.draft().value_or(burn).time);
            mission.setDraft(moved);
        };
    } else {
        const QLineF arm = QLineF(camera.project(handle->node).value_or(QPointF()), from).unitVector();
        gesture.move = [=, &mission, axis = handle->axis, scale = handle->sign * handle->manoeuvre->speed,
                        units = input.snapshot.scenario->units](QPointF pixel) {
            // Gentle at first, for fine work, and stronger with a longer pull.
            const double pull = QPointF::dotProduct(pixel - from, arm.p2() - arm.p1());
            Burn pulled = burn;
            double& component = axis == 0 ? pulled.prograde : axis == 1 ? pulled.radial : pulled.normal;
            component = tidySpeed(component + scale * pull / 800 * (0.1 + std::abs(pull) / 100), units);
            mission.setDraft(pulled);
        };
    }
    gesture.finish = [index, &mission] {
        const std::optional<Burn> draft = mission.draft();
        const auto drop = qScopeGuard([&] { mission.setDraft({}); });
        if (draft && index < std::ssize(mission.burns()))
            mission.changeBurn(index, *draft);
    };
    mission.setCurrent(index);
    return gesture;
}

} // namespace orrery
