#include "core/base/error.h"
#include "core/solids/solid.h"
#include "tests/stage/scratch_folder.h"
#include "tests/support/catch.h"

#include <QtEndian>

using namespace orrery;

namespace {

// The corner of a cube, far from the origin.
const QByteArray cornerVertices = "v 10 0 0\nv 11 0 0\nv 10 1 0\nv 10 0 1\n";
const QByteArray cornerPly = "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\n"
                             "property float z\nelement face 4\nproperty list uchar int vertex_indices\nend_header\n"
                             "10 0 0\n11 0 0\n10 1 0\n10 0 1\n3 0 2 1\n3 0 1 3\n3 0 3 2\n3 1 2 3\n";

QByteArray cornerTriangles(const QByteArray& before, const QByteArray& after) {
    const QByteArray a = bytesOf(10.f, 0.f, 0.f), b = bytesOf(11.f, 0.f, 0.f), c = bytesOf(10.f, 1.f, 0.f),
                     d = bytesOf(10.f, 0.f, 1.f);
    return before + QByteArrayList{a + c + b, a + b + d, a + d + c, b + c + d}.join(after + before) + after;
}

QByteArray cornerStl() {
    return QByteArray(80, ' ') + bytesOf(4) + cornerTriangles(QByteArray(12, 0), QByteArray(2, 0));
}

QByteArray cornerBinaryPly() {
    const auto face = [](int a, int b, int c) { return bytesOf(char(3), a, b, c); };
    return cornerPly.left(cornerPly.indexOf("10 0 0")).replace("ascii", "binary_little_endian") +
           bytesOf(10.f, 0.f, 0.f, 11.f, 0.f, 0.f, 10.f, 1.f, 0.f, 10.f, 0.f, 1.f) + face(0, 2, 1) + face(0, 1, 3) +
           face(0, 3, 2) + face(1, 2, 3);
}

QByteArray cornerGltf() {
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 12, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 144}],
        "buffers": [{"byteLength": 144, "uri": "data:application/octet-stream;base64,)" +
           cornerTriangles({}, {}).toBase64() + R"("}]})";
}

/// The same model in glTF's binary container: a header, then a chunk of JSON and one of vertices.
QByteArray cornerGlb() {
    const auto word = [](qsizetype value) {
        QByteArray bytes(4, 0);
        qToLittleEndian(static_cast<quint32>(value), bytes.data());
        return bytes;
    };
    QByteArray json = cornerGltf().left(cornerGltf().indexOf(R"(, "uri")")) + "}]}";
    json += QByteArray(-json.size() & 3, ' ');
    const QByteArray chunks = word(json.size()) + "JSON" + json + word(144) + "BIN" + '\0' + cornerTriangles({}, {});
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

std::vector<std::pair<const char*, QByteArray>> cornerFiles() {
    return {{"corner.obj", cornerVertices + "f 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"},
            {"inside-out.OBJ", cornerVertices + "f 1 2 3\nf 1 4 2\nf 1 3 4\nf 2 4 3\n"},
            {"corner.stl", cornerStl()},
            {"corner.ply", cornerPly},
            {"binary.ply", cornerBinaryPly()},
            {"corner.gltf", cornerGltf()},
            {"corner.glb", cornerGlb()}};
}

Solid solidFrom(const QString& name, const QByteArray& content) {
    const ScratchFolder folder;
    return loadSolid(folder.write(name, content).toStdString());
}

double volumeByFaceNormals(const Solid& solid) {
    double volume = 0;
    for (std::size_t t = 0; t < solid.triangles.size(); ++t) {
        const auto [a, b, c] = solid.triangles[t];
        const double area = (solid.vertices[b] - solid.vertices[a]).cross(solid.vertices[c] - solid.vertices[a]).norm();
        volume += area * solid.faceNormal(t).dot(solid.vertices[a]) / 6;
    }
    return volume;
}

} // namespace

TEST_CASE("Built-in solids have the volumes of their closed forms") {
    const double root3 = std::sqrt(3.0), root5 = std::sqrt(5.0);
    const auto polygonArea = [](int sides) { return sides / 2.0 * std::sin(2 * pi / sides); };
    const std::pair<const char*, double> volumes[] = {
        {"cube", 8 / (3 * root3)},
        {"tetrahedron", 8 / (9 * root3)},
        {"octahedron", 4.0 / 3},
        {"icosahedron", 2.0 / 3 * std::sqrt(10 + 2 * root5)},
        {"torus", 2 * polygonArea(48) * 0.7 * polygonArea(24) * squared(0.3)}};
    for (const auto& [name, volume] : volumes) {
        INFO(name);
        const Solid solid = loadSolid(name);
        CHECK(solid.closed);
        CHECK(solid.volume == Approx(volume).epsilon(1e-12));
        CHECK(volumeByFaceNormals(solid) == Approx(volume).epsilon(1e-12));

        const Solid voxels = voxelised(solid, 64);
        CHECK(voxels.volume == Approx(volume).epsilon(0.01));
        CHECK(volumeByFaceNormals(voxels) == Approx(voxels.volume));
    }
}

TEST_CASE("A cube's smooth normals point through its corners, and voxels fill it exactly") {
    const Solid cube = loadSolid("cube");
    for (std::size_t i = 0; i < cube.vertices.size(); ++i)
        CHECK(cube.normals[i].isApprox(cube.vertices[i]));
    for (const int resolution : {1, 2, 7}) {
        const Solid voxels = voxelised(cube, resolution);
        CHECK(voxels.volume == Approx(cube.volume));
        CHECK(int(voxels.triangles.size()) == 12 * resolution * resolution);
    }
}

TEST_CASE("Every mesh format gives the same solid, about its centre of mass") {
    for (const auto& [name, content] : cornerFiles()) {
        INFO(name);
        const Solid solid = solidFrom(name, content);
        CHECK(solid.vertices.size() == 4);
        CHECK(solid.volume == Approx(1 / (6 * cubed(std::sqrt(11.0) / 4))));
        CHECK(volumeByFaceNormals(solid) == Approx(solid.volume));
    }
}

TEST_CASE("An open mesh loads, but cannot be filled") {
    const Solid open = solidFrom("open.obj", cornerVertices + "f 1 3 2\nf 1 2 4\nf 1 4 3\n");
    CHECK_FALSE(open.closed);
    CHECK_THROWS_WITH(voxelised(open, 8), mentions("not closed"));
}

TEST_CASE("A broken mesh gets a message that names it") {
    const std::pair<const char*, QByteArray> files[] = {
        {"empty.obj", ""},
        {"points.obj", cornerVertices},
        {"bad-index.obj", cornerVertices + "f 1 2 9\n"},
        {"not-finite.obj", cornerVertices + "v nan 0 0\nf 1 2 5\n"},
        {"cut.stl", cornerStl().chopped(20)},
        {"cut-header.ply", cornerPly.left(60)},
        {"cut-faces.ply", cornerPly.chopped(16)},
        {"bad-index.ply", cornerPly.chopped(2) + "99999999\n"},
        {"bad-polygon.ply", cornerPly.chopped(8) + "5 0 1 2 3 99999999\n"},
        {"boastful.ply", QByteArray(cornerPly).replace("vertex 4", "vertex 2000000000")},
        {"cut.gltf", cornerGltf().chopped(40)},
        {"notes.txt", "words"}};
    for (const auto& [name, content] : files)
        CHECK_THROWS_WITH(solidFrom(name, content), mentions(name));
}

TEST_CASE("A file cut off anywhere gives a message or a sound solid") {
    for (const auto& [name, content] : cornerFiles())
        for (qsizetype length = 0; length < content.size(); ++length) {
            INFO(name << " cut to " << length);
            try {
                const Solid solid = solidFrom(name, content.left(length));
                CHECK(std::isfinite(volumeByFaceNormals(solid)));
            } catch (const Error& error) {
                CHECK_THAT(error.what(), mentions(name));
            }
        }
}

TEST_CASE("Missing and oversized meshes are refused") {
    const ScratchFolder folder;
    CHECK_THROWS_WITH(loadSolid(folder.filePath("gone.obj").toStdString()), mentions("missing"));
    const QString huge = folder.write("huge.stl", {});
    REQUIRE(QFile::resize(huge, limits::meshBytes + 1));
    CHECK_THROWS_WITH(loadSolid(huge.toStdString()), mentions("larger than 100 MB"));
}
