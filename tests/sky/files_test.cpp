#include "tests/sky/skies.h"

#include "core/base/random.h"
#include "core/formats/csv.h"
#include "core/formats/spk.h"
#include "core/formats/tables/spk_table.h"
#include "core/sky/ephemeris_files.h"
#include "core/sky/flight.h"
#include "core/studies/import/import.h"

using namespace orrery;

// tests/benchmarks/sky.py also checks the kernels against CSPICE itself.

namespace {

std::string bytesWritten(const std::function<void(OutputFile&)>& write) {
    const ScratchFolder folder;
    OutputFile file((folder.path / "out").string());
    write(file);
    file.commit();
    return readFile((folder.path / "out").string());
}

/// A quartic in x, with multiples of it in y and z.
Motion quartic(double t) {
    const Vec3 along(1, -2, 0.5);
    return {along * (7 + 3 * t - t * t + 0.5 * cubed(t) + 0.25 * t * cubed(t)),
            along * (3 - 2 * t + 1.5 * t * t + cubed(t))};
}

/// The quartic from -1 to 1, as a segment of this type.
SpkSegment quarticSegment(int type) {
    SpkSegment segment{-1, 1, -5, 10, SpkSegment::eclipticFrame, type};
    const auto add = [&](std::initializer_list<double> words) { segment.data.insert(segment.data.end(), words); };
    const std::array along{1.0, -2.0, 0.5};
    if (type == 2 || type == 3) {
        add({0, 1});
        for (const double k : along)
            add({k * 6.59375, k * 3.375, k * -0.375, k * 0.125, k * 0.03125});
        for (int axis = 0; axis < 3 && type == 3; ++axis)
            add({along[axis] * 3.75, along[axis] * -1.25, along[axis] * 0.75, along[axis] * 0.25, 0});
        add({-1, 2, static_cast<double>(segment.data.size()), 1});
    } else if (type == 13) {
        const std::initializer_list<double> epochs{-1, -0.6, 0.1, 0.3, 1};
        for (const double epoch : epochs)
            for (const Vec3& part : {quartic(epoch).position, quartic(epoch).velocity})
                add({part.x(), part.y(), part.z()});
        add(epochs);
        add({2, 5});
    } else { // the acceleration is 4 at 1, -2 at 0 and 4 at -2
        const std::size_t most = type == 1 ? 15 : 20;
        add({1, 1, 3, 4});
        segment.data.resize(1 + most);
        for (int axis = 0; axis < 3; ++axis)
            add({quartic(1).position[axis], quartic(1).velocity[axis]});
        for (const double k : along) {
            add({4 * k, 6 * k, 9 * k});
            segment.data.resize(segment.data.size() + most - 3);
        }
        add({4, 3, 3, 3, 1});
        type == 1 ? add({1}) : add({20, 1});
    }
    return segment;
}

Scenario withProbe() {
    Scenario scenario = realPlanets();
    Body probe;
    probe.name = "O'Neill's probe";
    probe.parent = "Earth";
    probe.motion = scenario.bodies[3].motion + motionOn({.a = 30000, .e = 0.6, .i = 20}, scenario.gm(3));
    scenario.bodies.add(probe);
    scenario.nbody().burns = {{probe.name, 1.3 * day, 0.2}};
    scenario.integrator = {"ias15"};
    return scenario;
}

} // namespace

TEST_CASE("Each type of segment gives the polynomial that it was made of") {
    const int type = GENERATE(1, 2, 3, 13, 21);
    const std::string bytes = bytesWritten([&](OutputFile& file) {
        writeSpk(file, {"A note\n", {quarticSegment(type)}});
    });
    const SpkKernel kernel = parseSpk(bytes);
    CHECK(kernel.comments == "A note\n");
    for (const double t : {-1.0, -0.77, 0.1, 0.2, 0.9, 1.0}) {
        const Motion error = kernel.segments.at(0).at(t) - quartic(t);
        CAPTURE(type, t);
        CHECK(error.position.norm() + error.velocity.norm() < 1e-12);
    }
}

TEST_CASE("A kernel in the other byte order reads the same") {
    std::string bytes = bytesWritten([&](OutputFile& file) { writeSpk(file, {"", {quarticSegment(2)}}); });
    const auto swap = [&](std::size_t from, std::size_t to, std::size_t size) {
        for (; from < to; from += size)
            std::reverse(&bytes[from], &bytes[from] + size);
    };
    swap(8, 16, 4);
    swap(76, 88, 4);
    swap(2048, 2088, 8);
    swap(2088, 2112, 4);
    swap(4096, bytes.size(), 8);
    CHECK((parseSpk(bytes).segments.at(0).at(0.5) - quartic(0.5)).position.norm() < 1e-12);
}

TEST_CASE("A damaged kernel is refused with its cause, and never read out of bounds") {
    const auto read = [](const std::string& bytes) { return readSpkKernel(bytes, {}).value(); };
    const int type = GENERATE(2, 13, 21);
    const std::string whole = bytesWritten([&](OutputFile& file) { writeSpk(file, {"", {quarticSegment(type)}}); });
    CHECK(read(whole).records.at(0).body.name == "SPK -5");
    for (const std::size_t size : {20, 1024, 3000, 4200})
        CHECK_THROWS_WITH(read(whole.substr(0, size)), mentions("cut short"));
    CHECK_THROWS_WITH(read(std::string(whole).erase(whole.find("\r\n"), 1)), mentions("as text"));
    CHECK_THROWS_WITH(read(std::string(whole).replace(4, 3, "CK ")), mentions("CK"));
    CHECK_THROWS_WITH(read(std::string(whole).replace(2100, 1, "\x05")), mentions("type 5"));
    Random random(type);
    for (int k = 0; k < 2000; ++k) {
        std::string bytes = whole;
        bytes[static_cast<std::size_t>(k % 2 == 0 ? random.uniform(2048, 2112) : random.uniform(4096, 4900))] =
            static_cast<char>(static_cast<int>(random.uniform(0, 256)));
        try {
            for (const SpkSegment& segment : parseSpk(bytes).segments)
                if (segment.isReadable() && !segment.at(segment.from).position.allFinite())
                    FAIL("a state that is not finite was let through");
        } catch (const Error& error) {
            REQUIRE_THAT(error.what(), mentions("damaged"));
        }
    }
}

TEST_CASE("A run written as a kernel imports back at any of its dates, with its names and its burn") {
    const Scenario scenario = withProbe();
    Ephemeris ephemeris(scenario);
    const std::string bytes = bytesWritten([&](OutputFile& file) { writeSpk(file, ephemeris, 3 * day, {}); });
    for (const double time : {0.0, 1.29 * day, 1.31 * day, 3 * day}) {
        const Scenario truth = flownTo(scenario, time, {}), onto = flownTo(realPlanets(), time, {});
        const Scenario imported =
            importTable(readSpkKernel(bytes, {.existing = Existing::replace}).value(), &onto, false).scenario;
        REQUIRE(imported.bodies.size() == truth.bodies.size());
        for (const Body& body : truth.bodies) {
            const Motion error = (imported.bodies[bodyNamed(body.name, imported)].motion - imported.bodies[0].motion) -
                                 (body.motion - truth.bodies[0].motion);
            CAPTURE(time, body.name);
            CHECK(error.position.norm() < 1e-3);
            CHECK(error.velocity.norm() < 1e-6);
        }
        CHECK(imported.bodies[11].parent == "Earth");
    }
}

TEST_CASE("An OEM has a segment for each arc of the craft, and states that are the run's") {
    const Scenario scenario = withProbe();
    Ephemeris ephemeris(scenario);
    const std::string text = bytesWritten([&](OutputFile& file) { writeOem(file, ephemeris, 2 * day, {}); });
    CHECK(text.starts_with("CCSDS_OEM_VERS = 2.0\n"));
    std::vector<std::vector<std::pair<double, Motion>>> segments;
    for (std::string_view rest = text; !rest.empty();) {
        const Names words = split(takeLine(rest), ' ');
        if (words.size() == 1 && words[0] == "META_START")
            segments.emplace_back();
        const auto part = [&](int k) {
            return Vec3(eclipticFromEquatorial() *
                        Vec3(std::stod(words[k]), std::stod(words[k + 1]), std::stod(words[k + 2])));
        };
        if (words.size() == 7)
            segments.back().emplace_back(parseDate(words[0]).value(), Motion{part(1), part(4)});
    }
    REQUIRE(segments.size() == 2);
    CHECK(segments[0].back().first == segments[1].front().first);
    CHECK((segments[1].front().second - segments[0].back().second).velocity.norm() == Approx(0.2).margin(1e-6));
    CHECK(segments[1].back().first == 2 * day);
    const auto& [time, motion] = segments[1][segments[1].size() / 2];
    CHECK((flownTo(scenario, time, {}).bodies[11].motion - motion).position.norm() < 1e-3);
    Ephemeris aboutEarth(loadExample("hohmann"));
    CHECK_THAT(bytesWritten([&](OutputFile& file) { writeOem(file, aboutEarth, 2, {}); }),
               mentions("CENTER_NAME = EARTH"));
    CHECK_THROWS_WITH(requireEphemerisFile(planetarySystem(), 1), mentions("units"));
}

TEST_CASE("H and G come from a table of orbits, and from no table of states") {
    const Body rock = readTable("name,a (au),e,H,G\nRock,2.5,0.1,14.2,0.3\nPebble,2.6,0.1\n").records.at(0).body;
    CHECK((rock.absoluteMagnitude == 14.2 && rock.magnitudeSlope == 0.3));
    CHECK(readTable("name,x (km),y (km),z (km),H\nBall,1,2,3,40\n").records.at(0).body.absoluteMagnitude == 0);
}
