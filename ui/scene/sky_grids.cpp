#include "ui/scene/sky.h"

#include "core/orbits/elements.h"
#include "core/sky/observer.h"
#include "core/sky/orientation.h"

namespace orrery {
namespace {

/// Such as "12h 30m 05s" or "−17° 48′". With `parts` of 0 it ends at the last that is not 0.
QString sexagesimal(double value, bool hours, int parts = 0) {
    const auto unit = static_cast<qint64>(parts == 1 ? 3600 : parts == 2 ? 60 : 1);
    const qint64 seconds =
        unit * qRound64(std::abs(value) * 3600 / static_cast<double>(unit)) % (hours ? 24 * 3600 : 360 * 3600);
    parts = parts > 0 ? parts : seconds % 60 != 0 ? 3 : seconds % 3600 != 0 ? 2 : 1;
    QString text = QString::number(seconds / 3600) + (hours ? u'h' : u'°');
    if (parts > 1)
        text += QString(" %1").arg(seconds / 60 % 60, 2, 10, QChar(u'0')) + (hours ? u'm' : u'′');
    if (parts > 2)
        text += QString(" %1").arg(seconds % 60, 2, 10, QChar(u'0')) + (hours ? u's' : u'″');
    return value < 0 && seconds > 0 ? u'−' + text : text;
}

/// In degrees: the longest round step that is not above `most`.
double gridStep(double most, bool hours) {
    for (const double seconds :
         {108000, 54000, 36000, 18000, 7200, 3600, 1800, 1200, 600, 300, 120, 60, 30, 20, 10, 5, 2})
        if (const double step = seconds / (hours ? 240 : 3600); step <= std::min(most, 30.0))
            return step;
    return hours ? 1.0 / 240 : 1.0 / 3600;
}

/// North, east and up, so that a longitude in them is an azimuth.
Mat3 compassAxes(const SkyView& sky) {
    Mat3 axes;
    axes << sky.horizon.col(1), sky.horizon.col(0), sky.horizon.col(2);
    return axes;
}

} // namespace

void addSkyGrid(const SceneInput& input, const SkyView& sky, Scene& scene) {
    const bool equatorial = input.view.grid == "equatorial";
    const Mat3 axes = equatorial ? catalogueAxes(*input.snapshot.scenario) : compassAxes(sky);
    if (input.view.grid == "none" || !axes.allFinite())
        return;
    const auto toward = [&](double longitude, double latitude) {
        const Vec3 direction = axes * directionOf(longitude, latitude);
        return equatorial ? sky.apparent(direction) : direction;
    };
    const auto [middle, level] = longitudeAndLatitude(axes.transpose() * sky.forward);
    const double reach = sky.reach / degree + 0.01, wide = std::cos(level * degree);
    const double across = std::abs(level) + reach < 90 ? std::asin(std::sin(reach * degree) / wide) / degree : 180;
    const double up = gridStep(0.6 * sky.halfHeight / degree, false),
                 along = gridStep(std::max(across / 6, 0.6 * sky.halfHeight / degree), equatorial);
    const double low = std::max(-90.0, level - reach), high = std::min(90.0, level + reach);
    const QColor colour = equatorial ? QColor(80, 190, 190) : QColor(150, 200, 110);
    const auto draw = [&](double fromLongitude, double fromLatitude, double toLongitude, double toLatitude) {
        constexpr int pieces = 72;
        Line& line = scene.lines.emplace_back(Line{{}, rgba(colour, 0.3), 1});
        for (int k = 0; k <= pieces; ++k)
            line.points.push_back(sky.farPoint(toward(std::lerp(fromLongitude, toLongitude, 1.0 * k / pieces),
                                                      std::lerp(fromLatitude, toLatitude, 1.0 * k / pieces))));
    };
    const auto label = [&](double longitude, double latitude, const QString& text) {
        if (sky.isUp(toward(longitude, latitude)))
            scene.annotations.push_back(
                {sky.farPoint(toward(longitude, latitude)), text, colour.darker(115), Annotation::Style::centred});
    };
    for (int k = 0, count = static_cast<int>(std::ceil(2 * across / along)); k < count; ++k) {
        const double longitude = along * (std::ceil((middle - across) / along) + k),
                     shown = std::fmod(longitude + 720, 360);
        draw(longitude, low, longitude, high);
        label(longitude, std::clamp(up * (std::floor(level / up) + 0.5), -75.0, 75.0),
              sexagesimal(equatorial ? shown / 15 : shown, equatorial));
    }
    for (int k = 0; up * (std::ceil(low / up) + k) < high; ++k) {
        const double latitude = up * (std::ceil(low / up) + k);
        draw(middle - across, latitude, middle + across, latitude);
        label(along * (std::floor(middle / along) + 0.5), latitude,
              (latitude > 0 ? "+" : "") + sexagesimal(latitude, false));
    }
}

void addEcliptic(const SceneInput& input, const SkyView& sky, Scene& scene) {
    const std::vector<Index>& hosts = input.appearance.hosts;
    Index planet = input.ground;
    while (isMoon(hosts, planet))
        planet = hosts[planet];
    const Motion orbit =
        hosts[planet] < 0 ? Motion() : input.snapshot.state[planet] - input.snapshot.state[hosts[planet]];
    const Vec3 pole = orbit.position.cross(orbit.velocity);
    const Mat3 axes = equatorFrame(pole.norm() > 0 ? pole : Vec3::UnitZ());
    const QColor colour(226, 176, 84);
    Line& line = scene.lines.emplace_back(Line{{}, rgba(colour, 0.55), 1});
    for (int longitude = 0; longitude <= 360; longitude += 5)
        line.points.push_back(sky.farPoint(axes * directionOf(longitude, 0)));
    scene.key.push_back({Ui::tr("Ecliptic"), colour});
}

QString describeDirection(const SceneInput& input, const SkyView& sky, const Vec3& direction) {
    const auto [ra, dec] =
        longitudeAndLatitude(catalogueAxes(*input.snapshot.scenario).transpose() * (direction - sky.aberration));
    const int parts = sky.halfHeight < 2 * degree ? 3 : 2;
    QString text = Ui::tr("RA %1, Dec %2")
                       .arg(sexagesimal(ra / 15, true, parts), (dec > 0 ? "+" : "") + sexagesimal(dec, false, parts));
    if (!sky.horizon.allFinite())
        return text;
    const auto [azimuth, elevation] = longitudeAndLatitude(compassAxes(sky).transpose() * direction);
    const auto shown = [](double angle) { return QLocale().toString(angle, 'f', 1) + u'°'; };
    return Ui::tr("%1; azimuth %2, elevation %3").arg(text, shown(azimuth), shown(elevation));
}

} // namespace orrery
