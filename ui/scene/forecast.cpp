#include "ui/scene/scene_parts.h"

namespace orrery {

Vec3 placeOnForecast(const SceneInput& input, const Forecast& forecast, const Forecast::Point& point) {
    const Index centre = forecast.isNearCentre(point) ? input.snapshot.scenario->bodies.find(forecast.centre) : -1;
    return centre < 0 ? input.layout.place(point.position) : input.layout.placeNear(centre, point.position);
}

std::vector<BurnHandle> burnHandles(const SceneInput& input, const Forecast& forecast, Index current,
                                    const Camera& camera) {
    std::vector<BurnHandle> handles;
    for (const Forecast::Manoeuvre& manoeuvre : forecast.manoeuvres) {
        if (manoeuvre.time < input.snapshot.time)
            continue;
        const Vec3 node = placeOnForecast(input, forecast, manoeuvre);
        handles.push_back({&manoeuvre, node, node});
        for (int axis = 0; manoeuvre.burn == current && axis < 3; ++axis) {
            // An arm that points at the camera cannot be dragged along.
            const double seen = manoeuvre.axes.col(axis).cross(camera.axes.col(2)).norm();
            for (const double sign : {1, -1})
                if (seen > 0.25)
                    handles.push_back({&manoeuvre, node,
                                       node + sign * 44 / seen * camera.pixelNear(node) * manoeuvre.axes.col(axis),
                                       axis, sign});
        }
    }
    return handles;
}

void addForecast(const SceneInput& input, const Forecast& forecast, const std::vector<Burn>& burns, Index current,
                 Scene& scene) {
    const Index row = input.snapshot.scenario->bodies.find(forecast.body);
    if (!forecast.failure.empty())
        scene.captions << qs(forecast.failure);
    if (row < 0)
        return;
    const std::array stretchColours{QColor(125, 255, 176), QColor(255, 190, 90), QColor(130, 200, 255)};
    const auto place = [&](const Forecast::Point& point) { return placeOnForecast(input, forecast, point); };
    std::size_t stretch = 0;
    Line line{{input.layout.position(row)}, rgba(stretchColours[0], 0.9), 1.6F};
    for (const Forecast::Point& point : forecast.path) {
        // The path about the planet is drawn where the planet is now, and so does not meet the rest.
        if (forecast.centre != 0 && point.time == forecast.leavesAt && point.time > input.snapshot.time)
            scene.lines.push_back(std::exchange(line, {{}, line.colour, line.width}));
        if (point.time > input.snapshot.time)
            line.points.push_back(place(point));
        if (stretch == forecast.manoeuvres.size() || point.time < forecast.manoeuvres[stretch].time)
            continue;
        scene.lines.push_back(line);
        line = {{line.points.back()}, rgba(stretchColours[++stretch % stretchColours.size()], 0.9), 1.6F};
    }
    scene.lines.push_back(std::move(line));

    const std::array axisColours{QColor(255, 232, 110), QColor(110, 225, 255), QColor(235, 140, 255)};
    const std::array axisNames{Ui::tr("Prograde"), Ui::tr("Radial"), Ui::tr("Normal")};
    for (const BurnHandle& handle : burnHandles(input, forecast, current, scene.camera)) {
        if (handle.axis >= 0) {
            scene.lines.push_back({{handle.node, handle.position}, rgba(axisColours[handle.axis], 0.7), 1.4F});
            scene.dots.push_back({handle.position, rgba(axisColours[handle.axis]), handle.sign > 0 ? 15.0F : 10.0F});
            if (handle.sign > 0)
                scene.annotations.push_back(
                    {handle.position, axisNames[handle.axis], axisColours[handle.axis], Annotation::Style::beside});
        } else if (handle.manoeuvre->burn < std::ssize(burns)) {
            scene.dots.push_back({handle.node, Rgba::Ones(), 12});
            scene.annotations.push_back(
                {handle.node, "Δv " + input.shown(burns[handle.manoeuvre->burn].change().norm(), dimension::speed),
                 Qt::white, Annotation::Style::beside});
        }
    }
    if (const auto& approach = forecast.approach; approach && approach->time > input.snapshot.time) {
        const QColor pink(255, 150, 190);
        scene.lines.push_back({{place(*approach), place({approach->time, approach->destination})}, rgba(pink), 1.4F});
        scene.annotations.push_back({place({approach->time, approach->destination}),
                                     Ui::tr("%1 at closest: %2")
                                         .arg(shownName(excerpt(input.view.destination)),
                                              input.shown(approach->distance, dimension::length, 3)),
                                     pink});
        scene.annotations.push_back({place(*approach), {}, pink});
    }
}

} // namespace orrery
