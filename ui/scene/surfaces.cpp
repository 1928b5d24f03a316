#include "ui/scene/surfaces.h"

#include "core/base/random.h"
#include "ui/document/formatting.h"

#include <QImageReader>
#include <QPainter>
#include <QStandardPaths>

namespace orrery {
namespace {

double smoothStep(double from, double to, double x) {
    const double t = std::clamp((x - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

/// Value noise, from 0 to 1.
double noise(const Vec3& point) {
    const Vec3 cell = point.array().floor(), t = point - cell, w = t.array().square() * (3 - 2 * t.array());
    const auto at = [&](int x, int y, int z) {
        const auto whole = [](double value, int more) {
            return static_cast<std::uint32_t>(static_cast<int>(value) + more);
        };
        std::uint32_t hash =
            whole(cell.x(), x) * 0x8da6b343U + whole(cell.y(), y) * 0xd8163841U + whole(cell.z(), z) * 0xcb1ab31fU;
        hash = (hash ^ (hash >> 15)) * 0x2c1b3c6dU;
        return ((hash ^ (hash >> 13)) * 0x297a2d39U >> 8) * 0x1p-24;
    };
    const auto mix = [](double a, double b, double s) { return a + (b - a) * s; };
    const auto layer = [&](int z) {
        return mix(mix(at(0, 0, z), at(1, 0, z), w.x()), mix(at(0, 1, z), at(1, 1, z), w.x()), w.y());
    };
    return mix(layer(0), layer(1), w.z());
}

double fractal(Vec3 point, int octaves) {
    double sum = 0, weight = 0.5;
    for (int octave = 0; octave < octaves; ++octave, weight *= 0.55, point = 2.03 * point + Vec3(17, 5, 11))
        sum += weight * (noise(point) - 0.5);
    return 0.5 + sum;
}

QRgb shaded(const QColor& colour, double shade, double height) {
    const auto byte = [](double value) { return static_cast<int>(std::clamp(value, 0.0, 1.0) * 255); };
    return qRgba(byte(colour.redF() * shade), byte(colour.greenF() * shade), byte(colour.blueF() * shade),
                 byte(height));
}

QImage pattern(const std::string& kind, const QColor& colour, std::uint64_t seed) {
    Random random(seed);
    const Vec3 shift = 100 * random.direction();
    std::vector<std::pair<Vec3, double>> craters(kind == "rocky" ? 260 : kind == "icy" ? 90 : 0);
    for (auto& crater : craters)
        crater = {random.direction(), 0.018 / std::pow(random.uniform(0.01, 1), 0.55)};
    QImage map(1024, 512, QImage::Format_ARGB32);
    for (int y = 0; y < map.height(); ++y) {
        const double latitude = pi * (0.5 - (y + 0.5) / map.height());
        auto crossed = craters;
        std::erase_if(crossed, [&](const auto& crater) {
            return std::abs(std::asin(crater.first.z()) - latitude) > 1.4 * crater.second;
        });
        for (int x = 0; x < map.width(); ++x) {
            const double longitude = 2 * pi * x / map.width();
            const Vec3 p(std::cos(latitude) * std::cos(longitude), std::cos(latitude) * std::sin(longitude),
                         std::sin(latitude));
            double shade = 0, height = 0.5;
            if (kind == "star") {
                shade = 0.85 + 0.45 * fractal(45 * p + shift, 3) -
                        0.6 * smoothStep(0.93, 0.98, noise(9 * p + shift)) * smoothStep(0.6, 0.4, std::abs(p.z()));
            } else if (kind == "gas") {
                shade = 0.45 + 0.9 * fractal(Vec3(0, 0, 9 * p.z() + 0.5 * fractal(6 * p + shift, 3)) + shift, 4);
            } else {
                height = fractal(2.6 * p + shift, 6);
                shade = kind == "icy"
                            ? 0.7 + 0.4 * height - 0.2 * smoothStep(0.012, 0, std::abs(fractal(2 * p - shift, 3) - 0.5))
                            : 0.45 + 0.25 * smoothStep(0.42, 0.52, height) + 0.4 * height;
            }
            for (const auto& [centre, radius] : crossed) {
                const double r2 = (p - centre).squaredNorm() / squared(radius);
                if (r2 > 1.9)
                    continue;
                const double rim = smoothStep(0.5, 1, r2) * smoothStep(1.9, 1, r2), bowl = smoothStep(1, 0.2, r2);
                height += std::sqrt(radius) * (0.25 * rim - 0.6 * bowl);
                shade *= 1 + 0.07 * rim - 0.08 * bowl;
            }
            reinterpret_cast<QRgb*>(map.scanLine(y))[x] = shaded(colour, shade, height);
        }
    }
    return map;
}

QImage installedMap(const QString& file) {
    const QString path = QStandardPaths::locate(QStandardPaths::GenericDataLocation, file);
    return path.isEmpty() ? QImage() : QImage(path).convertToFormat(QImage::Format_ARGB32);
}

template <class Change>
void repaint(QImage& image, const Change& change) {
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x)
            row[x] = change(row[x], x, y);
    }
}

/// Water is where the map is blue, and it lies flat. Clouds cover both it and the lights.
void finishEarth(Surface& earth) {
    const auto alike = [&](const char* file) {
        return installedMap(file).scaled(earth.day.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage clouds = alike("openuniverse/textures/clouds.jpg");
    earth.night = alike("xplanet/images/night.jpg");
    repaint(earth.day, [&](QRgb pixel, int x, int y) {
        const bool water = qBlue(pixel) > qRed(pixel) + 12 && qBlue(pixel) > qGreen(pixel) + 8 && qRed(pixel) < 90;
        const double cover = clouds.isNull()
                                 ? 0
                                 : 0.85 * smoothStep(150, 275, qGray(clouds.pixel(x, y))) *
                                       smoothStep(0.5, 0.3, std::abs(y / static_cast<double>(clouds.height()) - 0.5));
        const auto clouded = [&](int value, int sea) {
            return static_cast<int>(std::lerp(water ? value / 2 + sea : value, 250, cover));
        };
        if (!earth.night.isNull())
            earth.night.setPixel(
                x, y, (earth.night.pixel(x, y) & 0xffffff) | static_cast<QRgb>(water ? 255 * (1 - cover) : 0) << 24);
        return qRgba(clouded(qRed(pixel), 14), clouded(qGreen(pixel), 42), clouded(qBlue(pixel), 62),
                     water ? 60 : qGray(pixel));
    });
}

} // namespace

std::string surfaceKind(const Body& body, const Units& units) {
    if (body.look().surface != "auto")
        return body.look().surface;
    if (units.isDimensionless())
        return body.mass >= 0.3 ? "star" : "rocky";
    const double mass = body.mass * units.inSi(dimension::mass), radius = body.radius * units.inSi(dimension::length);
    return mass > 0.075 * si::solarMass                     ? "star"
           : mass > 5e25                                    ? "gas"
           : mass > 0 && mass < 2500 * 4.19 * cubed(radius) ? "icy"
                                                            : "rocky";
}

QColor colourOf(const Body& body, const Units& units) {
    if (!body.look().colour.empty())
        return {qs(body.look().colour)};
    const std::string kind = surfaceKind(body, units);
    const auto hue = static_cast<int>((stableHash(body.name) >> 16) % 1000 + 381L * body.look().seed % 1000);
    return kind == "star"  ? QColor::fromHsv(hue % 4 == 0 ? 215 : 25 + hue % 30, 105, 255)
           : kind == "icy" ? QColor::fromHsv(180 + hue % 50, 35, 235)
                           : QColor::fromHsv(hue % 360, kind == "gas" ? 110 : 75, 220);
}

QImage readPicture(const std::string& path) {
    QImageReader reader(qs(path));
    if (reader.size().width() > 8192 || reader.size().height() > 8192)
        reader.setScaledSize(reader.size().scaled(8192, 8192, Qt::KeepAspectRatio));
    const QImage image = reader.read();
    if (image.isNull())
        throw Error(Ui::tr("The picture %1 cannot be read: %2").arg(qs(path), reader.errorString()).toStdString());
    return image.convertToFormat(QImage::Format_ARGB32);
}

Surface makeSurface(const Body& body, const Units& units) {
    static const QStringList mapped{"Mercury", "Venus",   "Moon", "Mars",   "Jupiter",  "Saturn",
                                    "Uranus",  "Neptune", "Io",   "Europa", "Ganymede", "Callisto"};
    const std::string kind = surfaceKind(body, units);
    const QString name = body.look().seed == 0 && kind != "star" ? qs(body.name) : "";
    const QColor colour = colourOf(body, units);
    Surface surface;
    surface.relief = kind == "rocky" || kind == "icy" ? 1 : 0;
    if (kind == "gas" || name == u"Titan" || name == u"Mars")
        surface.atmosphere = rgba(colour.lighter(115), name == u"Mars" ? 0.25 : 0.4);
    if (!body.look().texture.empty())
        surface.day = readPicture(body.look().texture);
    else if (name == u"Earth")
        surface.day = installedMap("xplanet/images/earth.jpg");
    else if (mapped.contains(name))
        surface.day = installedMap("openuniverse/textures/" + name.toLower() + ".jpg");

    if (surface.day.isNull()) {
        surface.day = pattern(name == u"Titan" ? "gas" : kind, colour, stableHash(body.name) + body.look().seed);
    } else if (name == u"Earth" && body.look().texture.empty()) {
        surface.atmosphere = {0.36F, 0.6F, 1, 1};
        surface.relief = 0.12F;
        finishEarth(surface);
    } else { // brightness stands in for height; two of the installed maps are far too strong in colour
        const double faded = !body.look().texture.empty() ? 0 : name == u"Mercury" ? 0.85 : name == u"Saturn" ? 0.3 : 0;
        surface.relief *= 0.15F;
        repaint(surface.day, [&](QRgb pixel, int, int) {
            const auto toned = [&](int value) {
                return static_cast<int>(std::min(255.0, std::lerp(value, 1.12 * qGray(pixel), faded)));
            };
            return qRgba(toned(qRed(pixel)), toned(qGreen(pixel)), toned(qBlue(pixel)), qGray(pixel));
        });
    }
    return surface;
}

QImage flagDesign() {
    QImage image(750, 600, QImage::Format_ARGB32);
    image.fill(QColor(0x1f, 0x4f, 0xb0));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int top : {30, 530})
        painter.fillRect(0, top, 750, 40, QColor(0xf6, 0xf1, 0xe4));
    painter.translate(375, 300);
    for (const double radius : {100, 145, 190}) {
        painter.setPen(QPen(QColor(0xf6, 0xf1, 0xe4), 7));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(), radius, radius);
        painter.rotate(137);
        painter.setBrush(radius == 145 ? QColor(0xe8, 0x5d, 0x3c) : QColor(0xf6, 0xf1, 0xe4));
        painter.drawEllipse(QPointF(radius, 0), 16, 16);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xff, 0xc8, 0x3c));
    painter.drawEllipse(QPointF(), 58, 58);
    return image;
}

const QImage& ringProfile() {
    static const QImage profile = [] {
        // Saturn's C, B and A rings with the Cassini and Encke gaps, and the F ring: where each ends, and its opacity.
        constexpr std::array<std::array<double, 2>, 9> bands{{{0.263, 0.2},
                                                              {0.38, 0.72},
                                                              {0.652, 0.96},
                                                              {0.721, 0.1},
                                                              {0.892, 0.68},
                                                              {0.899, 0.08},
                                                              {0.943, 0.58},
                                                              {0.99, 0},
                                                              {1, 0.25}}};
        QImage image(1024, 1, QImage::Format_ARGB32);
        repaint(image, [&](QRgb, int x, int) {
            const double across = x / 1024.0,
                         opacity = (*std::ranges::find_if(bands, [&](const auto&band) { return across < band[0]; }))[1];
            const double ripple = fractal({38 * across, 0.5, 0.5}, 5);
            return shaded(QColor(0xe8, 0xd8, 0xb8), (0.55 + 0.35 * opacity) * (0.7 + 0.7 * ripple),
                          opacity * (0.75 + 0.55 * ripple));
        });
        return image;
    }();
    return profile;
}

} // namespace orrery
