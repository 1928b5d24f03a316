#include "tests/ui/user.h"

#include "ui/render/overlay.h"
#include "ui/render/specks.h"
#include "ui/widgets/figure_files.h"

#include <QXmlStreamReader>

using namespace orrery;

namespace {

Scenario bareView(Scenario scenario) {
    scenario.view.labels = "none";
    scenario.view.selected.clear();
    scenario.view.stars = scenario.view.trails = scenario.view.enlarged = false;
    return scenario;
}

/// The middle of the view, clear of the scale bar and the captions.
QRect middleOf(const QImage& image) {
    return image.rect().adjusted(0, 40, 0, -45);
}

/// Where the light in a picture is centred, if it has any.
std::optional<QPointF> lightOn(const QImage& image) {
    QPointF sum;
    double total = 0;
    for (int y = middleOf(image).top(); y < middleOf(image).bottom(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const int light = std::max(0, qGray(image.pixel(x, y)) - 12);
            sum += light * QPointF(x + 0.5, y + 0.5);
            total += light;
        }
    }
    return total > 0 ? std::optional(sum / total) : std::nullopt;
}

QPointF centreOfLight(const QImage& image) {
    return lightOn(image).value();
}

/// The Earth from close by, seen from this many degrees around from the Sun.
void lookAtEarth(User& user, double degrees) {
    const Vec3 toSun = (motionOf(user.now(), "Sun") - motionOf(user.now(), "Earth")).position;
    user.document.changeView([&](ViewSettings& view) {
        view.follow = "Earth";
        view.distance = 26'000;
        view.elevation = 0;
        view.azimuth = std::atan2(toSun.y(), toSun.x()) / degree + degrees;
    });
}

} // namespace

TEST_CASE("The lit side faces the Sun") {
    User user({}, GENERATE(Graphics::card, Graphics::softwareOpenGl, Graphics::painter));
    user.open(bareView(loadExample("solar-system")));
    for (const double side : {-1, 1}) {
        lookAtEarth(user, 90 * side);
        CHECK(side * (user.pixelOf("Earth") - centreOfLight(user.picture())).x() > 20);
    }
}

TEST_CASE("The screen comes to show the last of many quick changes, at the view's new size") {
    User user({}, GENERATE(Graphics::card, Graphics::softwareOpenGl, Graphics::painter));
    user.open(bareView(loadExample("solar-system")));
    for (int degrees = 90; degrees >= -90; degrees -= 20) {
        lookAtEarth(user, degrees);
        user.window.resize(1100 + degrees, 640);
        QApplication::processEvents();
    }
    const QPointF wanted = centreOfLight(user.picture());
    REQUIRE((wanted - user.pixelOf("Earth")).x() > 20);
    user.waitFor([&] { return QLineF(lightOn(user.view.grab().toImage()).value_or(QPointF()), wanted).length() < 1; });
}

TEST_CASE("A crowd's specks fall where the camera projects them, unless a globe is in front") {
    Scene scene;
    scene.camera = Camera({.distance = 10, .topDown = GENERATE(false, true)}, {1e6, 0, 0}, {200, 100});
    const Camera& camera = scene.camera;
    const double ratio = GENERATE(1, 2);
    const Vec3 at = camera.target + Vec3(1, -2, 0.5),
               toEye = camera.flat ? Vec3::UnitZ() : (camera.eye() - at).normalized();
    scene.specks = {camera.target + Vec3(1, 0, 0), 0.5, 0.15F, {{0, -4, 1, qRgb(255, 255, 255)}}};
    QImage picture;
    const auto paint = [&] { return paintSpecks(scene, camera, (camera.size * ratio).toSize(), picture); };
    const QRect part = paint();
    const QPointF wanted = ratio * camera.project(at).value();
    QPointF moment;
    double light = 0;
    for (const QPoint pixel : {part.topLeft(), part.topRight(), part.bottomLeft(), part.bottomRight()}) {
        moment += qAlpha(picture.pixel(pixel)) * (pixel + QPointF(0.5, 0.5));
        light += qAlpha(picture.pixel(pixel));
    }
    CHECK(QLineF(moment / light, wanted).length() < 0.05);
    scene.globes.push_back({at - 2 * toEye, 0.5});
    CHECK(paint() == part);
    scene.globes.push_back({at + 2 * toEye, 0.5});
    CHECK(paint().isEmpty());
}

TEST_CASE("The night side shows city lights") {
    User user;
    user.open(bareView(loadExample("solar-system")));
    user.goTo("2020-01-01 20:00"); // night in Europe and Asia
    lookAtEarth(user, 150);
    const QImage image = user.picture();
    const QPoint centre = user.pixelOf("Earth").toPoint();
    int lights = 0, dark = 0;
    for (int y = -90; y < 0; ++y) {
        for (int x = -50; x < 50; ++x) {
            const QRgb pixel = image.pixel(centre + QPoint(x, y));
            lights += qRed(pixel) > 70 && qRed(pixel) > qBlue(pixel) ? 1 : 0;
            dark += qGray(pixel) < 40 ? 1 : 0;
        }
    }
    CHECK(lights > 30);
    CHECK(dark > 6000);
}

TEST_CASE("The Sun stands over the Tropic of Cancer at Greenwich, at noon on the June solstice") {
    User user("solar-system");
    user.goTo("2024-06-20 12:00");
    lookAtEarth(user, 0);
    const Scene scene = user.view.scene();
    const Globe& earth = std::ranges::min(
        scene.globes, {}, [&](const Globe& globe) { return (globe.centre - scene.camera.target).norm(); });
    const Vec3 overhead = earth.axes.transpose() * earth.toLight;
    CHECK(std::asin(overhead.z()) / degree == Approx(23.44).margin(0.1));
    CHECK(std::atan2(overhead.y(), overhead.x()) / degree == Approx(0.4).margin(1));
}

TEST_CASE("A body of 1 km at 100 au does not jitter") {
    Scenario scenario = inUnits({}, Units::kilometres());
    addBody(scenario, "Sun", 2e30, {}, 7e5);
    addBody(scenario, "Pebble", 0, {{1.06e10, 1.06e10, 0}, {-2, 2, 0}}, 1).editLook().colour = "#ffffff";
    scenario.view = {.distance = 12, .azimuth = -135, .elevation = 0, .follow = "Pebble"};
    User user;
    user.open(bareView(scenario));
    const QPointF first = centreOfLight(user.picture());
    CHECK(QLineF(first, QRectF(user.view.rect()).center()).length() < 10);
    for (const char* time : {"1 s", "77 s", "1234 s"}) {
        user.goTo(time);
        CHECK(QLineF(centreOfLight(user.picture()), first).length() < 0.02);
    }
}

TEST_CASE("Both viewports put a body on the pixel that perspective gives") {
    Scenario scenario = dimensionless();
    addBody(scenario, "lamp", 1, {{1.5, 2, 0.75}, {0, 0, 0}}, 0.04).editLook().surface = "star";
    scenario.view = {.distance = 8, .azimuth = -90, .elevation = 0};
    User user({}, GENERATE(Graphics::card, Graphics::softwareOpenGl, Graphics::painter));
    user.open(bareView(scenario));
    const double focal = user.view.height() / (2 * Camera::tanHalfFov);
    const QPointF expected = QRectF(user.view.rect()).center() + focal / 10 * QPointF(1.5, -0.75);
    CHECK(QLineF(centreOfLight(user.picture()), expected).length() < 0.5);
}

TEST_CASE("A cube seen from a corner shows three faces, as bright as their normals say") {
    Scenario scenario = dimensionless();
    addBody(scenario, "cube", 1, {}, 1).editLook() = {.surface = "rocky", .colour = "#ffffff", .shape = "cube"};
    scenario.view = {.distance = 5, .azimuth = 45, .elevation = 35, .lightAzimuth = 20, .lightElevation = 50};
    User user({}, GENERATE(Graphics::card, Graphics::softwareOpenGl, Graphics::painter));
    user.open(bareView(scenario));
    const QImage image = user.picture();

    std::map<int, int> areas;
    for (int y = middleOf(image).top(); y < middleOf(image).bottom(); ++y)
        for (int x = 0; x < image.width(); ++x)
            ++areas[qGreen(image.pixel(x, y))];
    CHECK(std::ranges::count_if(areas, [](const auto& area) { return area.first > 20 && area.second > 500; }) == 3);

    const Vec3 lamp(std::cos(50 * degree) * std::cos(20 * degree), std::cos(50 * degree) * std::sin(20 * degree),
                    std::sin(50 * degree));
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 onFace = Vec3::Unit(axis) / std::sqrt(3) + 0.2 * Vec3::Unit((axis + 1) % 3);
        CHECK(qGreen(image.pixel(user.camera().project(onFace).value().toPoint())) ==
              Approx(255 * (0.2 + 0.8 * lamp[axis])).margin(2));
    }
}

TEST_CASE("Labels never overlap") {
    User user("solar-system-moons");
    user.press("C");
    const Scene scene = user.view.scene();
    const std::vector<PlacedLabel> labels = placeLabels(scene, scene.camera, user.view.font());
    CHECK(labels.size() >= 10);
    for (const PlacedLabel& label : labels)
        CHECK(std::ranges::count_if(labels,
                                    [&](const PlacedLabel& other) { return other.box.intersects(label.box); }) == 1);
}

TEST_CASE("A side-by-side pair shows a near body farther apart than a far one") {
    const auto offsetAt = [](double y) {
        Scenario scenario = dimensionless();
        addBody(scenario, "lamp", 1, {{0, y, 0}, {0, 0, 0}}, 0.04).editLook().surface = "star";
        scenario.view = {.distance = 8, .azimuth = -90, .elevation = 0, .stereo = "side-by-side"};
        User user;
        user.open(bareView(scenario));
        const QImage image = user.picture();
        const QRect half(0, 0, image.width() / 2, image.height());
        return (centreOfLight(image.copy(half)) - centreOfLight(image.copy(half.translated(half.width(), 0)))).x();
    };
    CHECK(offsetAt(-3) > 5);
    CHECK(offsetAt(3) < -2);
}

TEST_CASE("The view exports as true vectors, with users' names as text") {
    User user("shapes");
    user.typeInCell(0, 0, "<b>&Torus");
    user.withFile(user.folder.filePath("view.svg"), [&] {
        user.press("Ctrl+Shift+P");
        user.answer();
    });
    const std::string svg = textIn(user.folder.filePath("view.svg"));
    CHECK_THAT(svg, mentions("&lt;b&gt;&amp;Torus") && mentions("<path") && !mentions("<image"));
    user.view.exportVectors(user.folder.filePath("view.pdf"), false);
    CHECK_THAT(textIn(user.folder.filePath("view.pdf")), mentions("%PDF") && !mentions("/Subtype /Image"));
}

TEST_CASE("A control character in a name leaves an SVG well formed") {
    User user;
    Scenario scenario = dimensionless();
    const std::string name = "Bell\x07\x1b\uffff";
    addBody(scenario, name, 1, {}, 1);
    user.open(scenario);
    user.view.exportVectors(user.folder.filePath("view.svg"), false);
    const ChartData plot{"t", "y", {{qs(name), Qt::red, {0, 1}, {0, 1}}, {"Other", Qt::blue, {0, 1}, {1, 0}}}, {}};
    saveFigures({{plot, {}}}, user.folder.filePath("plot.svg"));
    for (const char* file : {"view.svg", "plot.svg"}) {
        CAPTURE(file);
        QXmlStreamReader reader(qs(textIn(user.folder.filePath(file))));
        reader.readNextStartElement();
        CHECK(reader.readElementText(QXmlStreamReader::IncludeChildElements).contains("Bell"));
        CHECK_FALSE(reader.hasError());
    }
}

TEST_CASE("A missing mesh gets a message and a sphere, and keeps its reference") {
    User user;
    Scenario scenario = dimensionless();
    addBody(scenario, "rock", 1, {}, 1).editLook().shape = user.folder.filePath("gone.obj").toStdString();
    scenario.view.distance = 5;
    user.open(scenario);
    user.picture();
    CHECK_THAT(static_cast<QMessageBox&>(user.dialog()).text().toStdString(), mentions("gone.obj"));
    CHECK(user.view.scene().globes.size() == 1);
    CHECK_THAT(user.document.startingConditions().bodies[0].look().shape, mentions("gone.obj"));
}
