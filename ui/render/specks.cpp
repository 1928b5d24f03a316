#include "ui/render/specks.h"

namespace orrery {
namespace {

struct Disc {
    Eigen::Array2f centre;
    float radiusSquared;
    double depth;
};

/// Lays an opaque colour over a pixel, with a weight out of 256, two channels at a time.
void blend(std::uint32_t& pixel, std::uint32_t colour, std::uint32_t weight) {
    constexpr std::uint32_t even = 0x00ff00ff;
    const std::uint32_t low = (pixel & even) * (256 - weight) + (colour & even) * weight;
    const std::uint32_t high = ((pixel >> 8) & even) * (256 - weight) + ((colour >> 8) & even) * weight;
    pixel = ((low >> 8) & even) | (high & ~even);
}

} // namespace

QRect paintSpecks(const Scene& scene, const Camera& camera, QSize pixels, QImage& picture) {
    if (picture.size() != pixels)
        picture = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    const double ratio = pixels.height() / camera.size.height();
    std::vector<Disc> discs;
    for (const Globe& globe : scene.globes)
        if (const Vec3 view = camera.toView(globe.centre); view.z() > 0 && globe.radius > 3 * camera.pixelAt(view.z()))
            discs.push_back({{ratio * camera.toPixel(view).x() - 0.5, ratio * camera.toPixel(view).y() - 0.5},
                             static_cast<float>(squared(ratio * globe.radius / camera.pixelAt(view.z()))),
                             view.z()});

    // The camera's own projection, in single precision and in units of its distance.
    const Specks& specks = scene.specks;
    const Eigen::Matrix3f turn = (specks.unit / camera.distance * camera.axes.transpose()).cast<float>();
    const Eigen::Vector3f shift =
        (camera.axes.transpose() * (specks.origin - camera.target) / camera.distance).cast<float>();
    const Eigen::Array2f middle(ratio * camera.size.width() / 2 - 0.5, ratio * camera.size.height() / 2 - 0.5),
        last(pixels.width() - 1, pixels.height() - 1);
    const auto focus = static_cast<float>(ratio / camera.pixelAt(camera.distance) * camera.distance),
               nearest = static_cast<float>(camera.nearest() / camera.distance),
               light = static_cast<float>(256 * 1.5 * ratio * ratio * specks.opacity); // one covers 1.5 logical pixels
    auto* const bits = reinterpret_cast<std::uint32_t*>(picture.bits());
    const std::ptrdiff_t width = pixels.width();
    Eigen::AlignedBox2i painted;
    for (const Specks::Speck& speck : specks.all) {
        const Eigen::Vector3f local = turn * speck.offset + shift;
        const float depth = camera.flat ? 1 : 1 - local.z();
        const Eigen::Array2f at = middle + focus / depth * Eigen::Array2f(local.x(), -local.y());
        const auto hides = [&](const Disc& disc) {
            return (at - disc.centre).matrix().squaredNorm() < disc.radiusSquared &&
                   camera.toView(specks.positionOf(speck)).z() > disc.depth;
        };
        if (!(depth > nearest && (at >= 0).all() && (at < last).all()) || std::ranges::any_of(discs, hides))
            continue;
        const Eigen::Vector2i cell = at.cast<int>();
        const float right = at.x() - static_cast<float>(cell.x()), down = at.y() - static_cast<float>(cell.y());
        const auto weight = [&](float share) { return std::min(256, static_cast<int>(light * share)); };
        std::uint32_t* corner = bits + cell.y() * width + cell.x();
        blend(corner[0], speck.colour, weight((1 - right) * (1 - down)));
        blend(corner[1], speck.colour, weight(right * (1 - down)));
        blend(corner[width], speck.colour, weight((1 - right) * down));
        blend(corner[width + 1], speck.colour, weight(right * down));
        painted.extend(cell);
    }
    return painted.isEmpty()
               ? QRect()
               : QRect(painted.min().x(), painted.min().y(), painted.sizes().x() + 2, painted.sizes().y() + 2);
}

std::vector<Dot> asDots(const Specks& specks) {
    std::vector<Dot> dots;
    dots.reserve(specks.all.size());
    for (const Specks::Speck& speck : specks.all)
        dots.push_back({specks.positionOf(speck), rgba(speck.colour, specks.opacity), 1.8F});
    return dots;
}

} // namespace orrery
