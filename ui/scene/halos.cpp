#include "ui/scene/scene_parts.h"

namespace orrery {

void addHalos(const SceneInput& input, Scene& scene) {
    constexpr double leastPixels = 5;
    constexpr int corners = 64;
    const std::vector<double>& errors = input.snapshot.errors;
    if (errors.empty())
        return;
    const std::size_t before = scene.lines.size();
    for (const Index row : input.appearance.trailed) {
        if (!(errors[row] > leastPixels * scene.camera.pixelNear(input.layout.position(row))))
            continue;
        // A wide, faint ring under a thin one reads as a glow.
        Line ring{{}, input.appearance.colours[row], 7};
        for (int k = 0; k <= corners; ++k) {
            const double angle = 2 * pi * k / corners;
            ring.points.push_back(input.layout.placeNear(row, errors[row] * (scene.camera.axes * Vec3(std::cos(angle), std::sin(angle), 0))));
        }
        ring.colour[3] = 0.15F;
        scene.lines.push_back(ring);
        ring.colour[3] = 0.6F;
        ring.width = 1;
        scene.lines.push_back(std::move(ring));
    }
    if (scene.lines.size() > before)
        scene.captions << Ui::tr("Halos show how far off each body may be");
}

} // namespace orrery
