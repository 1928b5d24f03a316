#include "ui/render/specks.h"

namespace orrery {
namespace {

struct Disc {
    QPointF centre;
    double radius, depth;
};

/// Lays an opaque colour over a pixel, with a weight out of 256, two channels at a time.
void blend(std::uint32_t& pixel, std::uint32_t colour, std::uint32_t weight) {
    constexpr std::uint32_t even = 0x00ff00ff;
    const std::uint32_t low = (pixel & even) * (256 - weight) + (colour & even) * weight;
    const std::uint32_t high = ((pixel >> 8) & even) * (256 - weight) + ((colour >> 8) & even) * weight;
    pixel = ((low >> 8) & even) | (high & ~even);
}

/// Which specks lie behind a globe. Most are cleared by the tile of the picture that they are in.
class Occluders {
public:
    Occluders(const Scene& scene, const Camera& camera, QSize pixels)
        : m_camera(camera), m_tiles(Tiles::Zero(pixels.width() / tile + 1, pixels.height() / tile + 1)) {
        const double ratio = pixels.height() / camera.size.height() / tile;
        for (const Globe& globe : scene.globes) {
            const Vec3 view = camera.toView(globe.centre);
            if (!(view.z() > 0 && globe.radius > 3 * camera.pixelAt(view.z())))
                continue;
            const Disc& disc =
                m_discs.emplace_back(Disc{camera.toPixel(view), globe.radius / camera.pixelAt(view.z()), view.z()});
            const Eigen::Array2d centre(disc.centre.x(), disc.centre.y()), end(m_tiles.rows(), m_tiles.cols());
            const Eigen::Array2i low = (ratio * (centre - disc.radius - 2)).max(0).min(end).cast<int>(),
                                 high = (ratio * (centre + disc.radius) + 1).max(0).min(end).cast<int>();
            m_tiles.block(low.x(), low.y(), high.x() - low.x(), high.y() - low.y()) = true;
        }
    }

    bool mayHide(int column, int row) const { return m_tiles(column / tile, row / tile); }

    bool hide(const Vec3& point) const {
        const Vec3 view = m_camera.toView(point);
        return std::ranges::any_of(m_discs, [&, at = m_camera.toPixel(view)](const Disc& disc) {
            return view.z() > disc.depth &&
                   QPointF::dotProduct(at - disc.centre, at - disc.centre) < squared(disc.radius);
        });
    }

private:
    using Tiles = Eigen::ArrayXX<bool>;
    static constexpr int tile = 8;

    const Camera& m_camera;
    std::vector<Disc> m_discs;
    Tiles m_tiles;
};

/// A coordinate of a speck, as a sum over its own three.
struct Linear {
    Linear(const Vec3& slope, double start) : x(slope.x()), y(slope.y()), z(slope.z()), constant(start) {}
    float operator()(const Specks::Speck& speck) const { return x * speck.x + y * speck.y + z * speck.z + constant; }

    float x, y, z, constant;
};

} // namespace

QRect paintSpecks(const Scene& scene, const Camera& camera, QSize pixels, QImage& picture) {
    if (picture.size() != pixels)
        picture = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    const Specks& specks = scene.specks;
    const Occluders globes(scene, camera, pixels);

    // The camera's own projection, in single precision and with depth in units of its distance.
    const double ratio = pixels.height() / camera.size.height(), perPixel = ratio / camera.pixelAt(camera.distance);
    const auto along = [&](Index axis, double scale, double start) {
        return Linear(scale * specks.unit * camera.axes.col(axis),
                      start + scale * camera.axes.col(axis).dot(specks.origin - camera.target));
    };
    const Linear across = along(0, perPixel, 0), below = along(1, -perPixel, 0),
                 depthOf = along(2, camera.flat ? 0 : -1 / camera.distance, 1);
    const float middleX = ratio * camera.size.width() / 2 - 0.5, middleY = ratio * camera.size.height() / 2 - 0.5,
                lastX = pixels.width() - 1, lastY = pixels.height() - 1, nearest = camera.nearest() / camera.distance;
    const float light = 256 * 1.5 * ratio * ratio * specks.opacity; // a speck covers about 1.5 logical pixels

    auto* const bits = reinterpret_cast<std::uint32_t*>(picture.bits());
    const std::ptrdiff_t width = pixels.width();
    int left = pixels.width(), right = -1, top = pixels.height(), bottom = -1;
    for (const Specks::Speck speck : specks.all) {
        const float depth = depthOf(speck), nearness = 1 / depth;
        const float x = middleX + nearness * across(speck), y = middleY + nearness * below(speck);
        if (!(depth > nearest && x >= 0 && y >= 0 && x < lastX && y < lastY))
            continue;
        const int column = static_cast<int>(x), row = static_cast<int>(y);
        if (globes.mayHide(column, row) && globes.hide(specks.positionOf(speck)))
            continue;
        const float over = x - column, down = y - row;
        const auto weight = [&](float share) { return std::min(256, static_cast<int>(light * share)); };
        std::uint32_t* corner = bits + row * width + column;
        blend(corner[0], speck.colour, weight((1 - over) * (1 - down)));
        blend(corner[1], speck.colour, weight(over * (1 - down)));
        blend(corner[width], speck.colour, weight((1 - over) * down));
        blend(corner[width + 1], speck.colour, weight(over * down));
        left = std::min(left, column);
        right = std::max(right, column + 1);
        top = std::min(top, row);
        bottom = std::max(bottom, row + 1);
    }
    return right < 0 ? QRect() : QRect(QPoint(left, top), QPoint(right, bottom));
}

std::vector<Dot> asDots(const Specks& specks) {
    std::vector<Dot> dots;
    dots.reserve(specks.all.size());
    for (const Specks::Speck& speck : specks.all)
        dots.push_back({specks.positionOf(speck), rgba(speck.colour, specks.opacity), 1.8F});
    return dots;
}

} // namespace orrery
