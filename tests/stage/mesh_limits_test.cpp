#include "core/solids/solid.h"
#include "tests/stage/scratch_folder.h"
#include "tests/support/catch.h"

#include <sys/stat.h>

using namespace orrery;

TEST_CASE("A mesh is read from its own file alone, in the format that its name gives") {
    const ScratchFolder folder;
    const auto load = [&](const char* name, const QByteArray& content) {
        return loadSolid(folder.write(name, content).toStdString());
    };
    REQUIRE(mkfifo(folder.filePath("pipe").toLocal8Bit().data(), 0600) == 0);
    CHECK(load("corner.obj", "mtllib pipe\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n")
              .closed);
    CHECK_THROWS_WITH(load("split.gltf", R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36, "uri": "pipe"}]})"),
                      mentions("another file"));
    CHECK_THROWS_WITH(load("other.glb", "OFF\n4 4 0\n0 0 0\n1 0 0\n0 1 0\n0 0 1\n3 0 2 1\n3 0 1 3\n3 0 3 2\n3 1 2 3\n"),
                      mentions("cannot be read"));
}
