#pragma once

#include "ui/scene/scene.h"

class QPainter;

namespace orrery {

struct PlacedLabel {
    const Marker* marker;
    QRectF box;
};

/// A place for each label that has one clear of the others. A body that a globe hides gets none.
std::vector<PlacedLabel> placeLabels(const Scene& scene, const Camera& camera, const QFont& font);

/// Labels, annotations, the key, the selection, the scale bar, captions and the legend.
void paintOverlay(QPainter& painter, const Scene& scene, const Camera& camera, bool onWhite = false);

/// One camera, or two for a stereo pair, each with the part of the picture that it fills.
struct Eye {
    Camera camera;
    QRectF area;
};
std::vector<Eye> eyesOf(const Scene& scene);
/// `paintOverlay` for each half of a side-by-side pair, or once.
void paintOverlays(QPainter& painter, const Scene& scene, bool onWhite = false);

} // namespace orrery
