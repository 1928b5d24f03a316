#pragma once

#include "ui/scene/camera.h"

#include <QColor>
#include <QImage>

namespace orrery {

using Rgba = Eigen::Vector4f;
inline Rgba rgba(const QColor& colour, double alpha = 1) {
    return {colour.redF(), colour.greenF(), colour.blueF(), static_cast<float>(alpha)};
}

inline QRgb packed(const Rgba& colour) {
    const auto byte = [&](int channel) { return static_cast<int>(255 * colour[channel]); };
    return qRgb(byte(0), byte(1), byte(2));
}

/// The pictures that a globe is painted with.
struct Surface {
    QImage day;   // its alpha is the height of the ground
    QImage night; // city lights, with water in the alpha; null for most bodies
    float relief = 0;
    Rgba atmosphere = Rgba::Zero();
};

struct Globe {
    Vec3 centre;
    double radius;
    Mat3 axes; // x to the prime meridian, z to the pole
    double flattening = 0;
    double ringInner = 0, ringOuter = 0; // in radii
    QColor colour;
    bool star = false;
    /// Null while it is being made.
    std::shared_ptr<const Surface> surface;
    Vec3 toLight = Vec3::UnitZ();
    double lightAngle = 0.01; // the light's angular radius
    double ambient = 0.03;
    /// What may eclipse it: offsets and radii, in its own true radii.
    std::vector<Eigen::Vector4d> shadows;
};

struct Dot {
    Vec3 position;
    Rgba colour;
    float size; // pixels across
};

/// Dots that are so many and so small that each is only a speck of light.
struct Specks {
    struct Speck {
        float x, y, z;
        QRgb colour;
    };
    /// The camera's target, near which alone a position needs many digits; and the unit of the offsets from it.
    Vec3 origin = Vec3::Zero();
    double unit = 1;
    float opacity = 1;
    std::vector<Speck> all;

    Vec3 positionOf(const Speck& speck) const { return origin + unit * Vec3(speck.x, speck.y, speck.z); }
};

struct Line {
    std::vector<Vec3> points;
    Rgba colour;
    float width = 1.3F;
    bool fades = false; // toward its first point
    bool pairs = false; // separate segments, and not one path
};

struct Corner {
    Vec3 position, normal;
    Rgba colour;
    Eigen::Vector2f uv = Eigen::Vector2f::Zero();
};

struct Mesh {
    std::vector<Corner> corners; // three to a triangle
    Vec3 toLight = Vec3::UnitZ();
    bool culled = true, twoSided = false;
    QImage picture;
};

/// Something that can be named and picked.
struct Marker {
    Index row;
    Vec3 position;
    double radius;
    QString label;
    QColor colour;
    bool selected = false;
};

/// A text at a point, such as the name of an apsis or the value of an area.
struct Annotation {
    /// `bare` is beside its point, with no patch behind it.
    enum class Style { crossed, beside, bare, centred };

    Vec3 position;
    QString text;
    QColor colour;
    Style style = Style::crossed;
};

/// A line of the key: an arrow of this length, and what it stands for.
struct KeyEntry {
    QString text;
    QColor colour;
    double pixels = 0;
};

/// All that is drawn of one moment, for any renderer and any camera.
struct Scene {
    Camera camera;
    std::vector<Globe> globes;
    std::vector<Dot> dots;
    Specks specks;
    std::vector<Line> lines;
    std::vector<Mesh> meshes;
    /// The weightiest first, as they get their labels first.
    std::vector<Marker> markers;
    std::vector<Annotation> annotations;
    std::vector<KeyEntry> key;
    /// The pixels of the finished picture to one of the camera's.
    double magnification = 1;
    bool sky = false;
    /// Their positions are directions.
    std::vector<Dot> stars;
    /// The light of a daytime sky, which is added to all that lies beyond it.
    Mesh air;
    std::string stereo = "none";

    QStringList captions;
    /// Null where distances are compressed.
    std::optional<Units> scaleUnits;
    QString legend, legendTop;

    /// Where the stage stands, if there is one.
    struct Stage {
        Vec3 foot;
        double size, seconds;
        std::array<float, 16> signal;
        StageSettings settings;
    };
    std::optional<Stage> stage;
};

/// The colours of Okabe and Ito, which stay apart under the common kinds of colour blindness.
inline QColor safeColour(std::size_t index) {
    constexpr std::array<QRgb, 8> colours{0x0072b2, 0xe69f00, 0x009e73, 0xd55e00,
                                          0xcc79a7, 0x56b4e9, 0x8c8c8c, 0xb8a900};
    return colours[index % colours.size()];
}

/// From dark blue through green to yellow, rising in lightness.
inline Rgba heatColour(double share) {
    const std::array<Rgba, 4> stops{Rgba(0.2F, 0.17F, 0.52F, 1), Rgba(0.13F, 0.5F, 0.62F, 1),
                                    Rgba(0.35F, 0.77F, 0.42F, 1), Rgba(1, 0.92F, 0.2F, 1)};
    const float at = 2.999F * static_cast<float>(share > 0 ? std::min(share, 1.0) : 0);
    const auto low = static_cast<std::size_t>(at);
    return stops[low] + (at - static_cast<float>(low)) * (stops[low + 1] - stops[low]);
}

} // namespace orrery
