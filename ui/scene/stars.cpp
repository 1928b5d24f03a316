#include "ui/scene/sky.h"

#include "core/sky/stars.h"

namespace orrery {
namespace {

/// About as the eye sees it, from blue-white at a B-V of -0.4 to orange at 2.
Rgba starColour(double colourIndex) {
    static const std::array<Rgba, 7> stops{Rgba(0.62F, 0.72F, 1, 1), Rgba(0.8F, 0.86F, 1, 1),  Rgba(1, 0.99F, 1, 1),
                                           Rgba(1, 0.93F, 0.8F, 1),  Rgba(1, 0.84F, 0.64F, 1), Rgba(1, 0.74F, 0.5F, 1),
                                           Rgba(1, 0.62F, 0.38F, 1)};
    const double at = std::isnan(colourIndex) ? 2 : std::clamp((colourIndex + 0.4) / 0.4, 0.0, 5.999);
    const auto low = static_cast<std::size_t>(at);
    return stops[low] + static_cast<float>(at - static_cast<double>(low)) * (stops[low + 1] - stops[low]);
}

} // namespace

Dot SkyView::speck(const Vec3& position, Rgba colour, double magnitude) const {
    // Twilight fades a star more than it shrinks it.
    const double margin = faintest - magnitude, bulk = std::max(0.0, margin + std::min(20 * daylight, 6.0) - 2);
    colour.w() = static_cast<float>(std::clamp(std::min(margin, 0.2 + 0.21 * margin + 2 * daylight), 0.0, 1.0));
    return {position, colour, static_cast<float>(std::min(2.2 + 0.4 * bulk + 0.08 * squared(bulk), 10.0))};
}

void addStars(const SkyView& sky, Scene& scene) {
    const double least = std::cos(std::min(pi, sky.reach + 3 * degree)); // for the eyes of a stereo pair
    for (const Star& star : brightStars()) {
        if (star.magnitude >= sky.faintest)
            break;
        const Vec3 direction = star.direction + sky.date * star.properMotion;
        if (direction.dot(sky.forward) > least)
            scene.stars.push_back(
                sky.speck(sky.toFrame * sky.apparent(direction), starColour(star.colourIndex), star.magnitude));
    }
}

/// The narrower the view, the fainter the stars that are named.
void addStarNames(const SkyView& sky, Scene& scene) {
    constexpr int most = 24;
    const double faintest = std::min(sky.faintest - 1, 1.7 - 3.2 * std::log10(sky.halfHeight / (30 * degree)));
    for (int count = 0; const Star& star : brightStars()) {
        if (star.magnitude > faintest || count == most)
            break;
        const Vec3 direction = sky.apparent(star.directionAt(sky.date));
        const bool named = !star.properName.empty() || sky.halfHeight < 10 * degree;
        if (!named || !sky.isUp(direction) || direction.dot(sky.forward) < std::cos(sky.reach))
            continue;
        scene.annotations.push_back(
            {sky.farPoint(direction), qs(star.name()), {176, 186, 206}, Annotation::Style::bare});
        ++count;
    }
}

void addConstellations(const SkyView& sky, Scene& scene) {
    const auto strength = static_cast<float>(std::clamp((sky.faintest - 1) / 4, 0.0, 1.0));
    if (strength == 0)
        return;
    const double gap = 5 * scene.camera.pixelAt(1); // so that no line dims its stars
    Line figures{{}, {0.36F, 0.52F, 0.82F, 0.5F * strength}, 1, false, true};
    for (const Constellation& constellation : constellations()) {
        Vec3 middle = Vec3::Zero();
        for (std::size_t k = 0; k < constellation.ends.size(); ++k) {
            const auto toward = [&](std::size_t end) {
                return sky.apparent(brightStars()[constellation.ends[end]].directionAt(sky.date));
            };
            const Vec3 direction = toward(k), along = toward(k ^ 1U) - direction;
            figures.points.push_back(sky.farPoint(direction + std::min(gap / along.norm(), 0.4) * along));
            middle += direction;
        }
        if (middle.normalize(); sky.isUp(middle - 0.03 * sky.horizon.col(2)) && strength > 0.5F)
            scene.annotations.push_back(
                {sky.farPoint(middle), qs(constellation.name), {104, 136, 196}, Annotation::Style::centred});
    }
    scene.lines.push_back(std::move(figures));
}

} // namespace orrery
