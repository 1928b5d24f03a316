#include "ui/render/specks.h"

namespace orrery {
namespace {

struct Disc {
    double x, y, radiusSquared, depth;
};

/// Lays an opaque colour over a pixel, with a weight out of 256, two channels at a time.
void blend(std::uint32_t& pixel, std::uint32_t colour, std::uint32_t weight) {
    constexpr std::uint32_t even = 0x00ff00ff;
    const std::uint32_t low = (pixel & even) * (256 - weight) + (colour & even) * weight;
    const std::uint32_t high = ((pixel >> 8) & even) * (256 - weight) + ((colour >> 8) & even) * weight;
    pixel = ((low >> 8) & even) | (high & ~even);
}

} // namespace

void paintSpecks(const Scene& scene, const Camera& camera, QSize pixels, QImage& picture) {
    if (picture.size() != pixels)
        picture = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    const double ratio = pixels.height() / camera.size.height();
    std::vector<Disc> discs;
    for (const Globe& globe : scene.globes)
        if (const Vec3 view = camera.toView(globe.centre); view.z() > 0 && globe.radius > 3 * camera.pixelAt(view.z()))
            discs.push_back({camera.toPixel(view).x(), camera.toPixel(view).y(),
                             squared(globe.radius / camera.pixelAt(view.z())), view.z()});

    auto* const bits = reinterpret_cast<std::uint32_t*>(picture.bits());
    const std::ptrdiff_t width = pixels.width();
    const auto light = static_cast<float>(256 * 1.5 * ratio * ratio); // a speck covers about 1.5 logical pixels
    for (const Dot& speck : scene.specks) {
        const Vec3 view = camera.toView(speck.position);
        const QPointF at = camera.toPixel(view);
        const double x = at.x() * ratio - 0.5, y = at.y() * ratio - 0.5;
        const auto hides = [&](const Disc& disc) {
            return view.z() > disc.depth && squared(at.x() - disc.x) + squared(at.y() - disc.y) < disc.radiusSquared;
        };
        if (!(view.z() > camera.nearest() && x >= 0 && y >= 0 && x < pixels.width() - 1 && y < pixels.height() - 1) ||
            std::ranges::any_of(discs, hides))
            continue;
        const int column = static_cast<int>(x), row = static_cast<int>(y);
        const auto right = static_cast<float>(x - column), down = static_cast<float>(y - row);
        const auto channel = [&](int k) { return static_cast<int>(255 * speck.colour[k]); };
        const QRgb colour = qRgb(channel(0), channel(1), channel(2));
        const auto weight = [&](float share) {
            return static_cast<std::uint32_t>(std::min(256.0F, light * speck.colour.w() * share));
        };
        std::uint32_t* corner = bits + row * width + column;
        blend(corner[0], colour, weight((1 - right) * (1 - down)));
        blend(corner[1], colour, weight(right * (1 - down)));
        blend(corner[width], colour, weight((1 - right) * down));
        blend(corner[width + 1], colour, weight(right * down));
    }
}

} // namespace orrery
