#pragma once

#include "ui/scene/director.h"

namespace orrery {

/// A drag that has begun on something.
struct Gesture {
    std::function<void(QPointF pixel)> move;
    /// Called on release, even if nothing moved.
    std::function<void()> finish;
};

/// Lays the ruler from here. `pick` gives the id of the body or particle at a pixel, or 0.
Gesture rulerGesture(Director& director, const Camera& camera, QPointF from,
                     const std::function<BodyId(QPointF)>& pick);
/// Slides a burn along the path, or pulls one of its arms. Nothing if there is no handle here.
std::optional<Gesture> burnGesture(Director& director, Mission& mission, const Camera& camera, QPointF from);
/// When the predicted path passes within `reach` pixels of this one.
std::optional<double> timeOnPath(Director& director, const Forecast& forecast, const Camera& camera, QPointF pixel,
                                 double reach);

} // namespace orrery
