#include "core/base/error.h"
#include "core/solids/solid.h"
#include "core/solids/triangle_soup.h"

#ifdef ORRERY_ASSIMP

#include "core/base/files.h"
#include <assimp/BaseImporter.h>
#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/importerdesc.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <filesystem>
#include <span>
#include <sstream>

namespace orrery {
namespace {

/// Assimp trusts a PLY header: it waits for ever for its end, and allocates and reads all that it promises.
void checkPlyHeader(const std::string& content) {
    double elements = 0;
    bool isText = false;
    std::istringstream lines(content);
    for (std::string line; std::getline(lines, line) && !lines.eof();) {
        std::string keyword, name;
        double count = 0;
        std::istringstream(line) >> keyword >> name >> count;
        isText |= keyword == "format" && name == "ascii";
        elements += keyword == "element" ? std::abs(count) : 0;
        if (keyword != "end_header")
            continue;
        const std::string_view data = std::string_view(content).substr(lines.tellg());
        if (elements <= double(isText ? std::ranges::count(trimmed(data), '\n') + 1 : std::ssize(data) / 4))
            return;
        break;
    }
    throw Error(Core::tr("The mesh file is cut short."));
}

bool isAmong(const std::string& word, std::string_view words) {
    return std::ranges::count(split(words, ' '), word) > 0;
}

void checkMeshFile(const std::string& path, const std::string& format) {
    if (!isAmong(format, "obj stl ply gltf glb"))
        throw Error(Core::tr("A shape is cube, tetrahedron, octahedron, icosahedron, torus, or an OBJ, STL, PLY or "
                             "glTF file."));
    std::error_code notRegular;
    const auto bytes = static_cast<std::int64_t>(std::filesystem::file_size(path, notRegular));
    if (notRegular)
        throw Error(Core::tr("The mesh file is missing or cannot be opened."), Error::Cause::outside);
    if (bytes > limits::meshBytes)
        throw Error(Core::tr("The mesh file is larger than %1 MB.").arg(limits::meshBytes / 1'000'000));
    if (format == "ply")
        checkPlyHeader(readFile(path));
}

/// A mesh may name other files, for its materials or its data. They could be anything, even a pipe that never ends.
class OneFile : public Assimp::DefaultIOSystem {
public:
    OneFile(std::string path, bool& refused) : m_path(std::move(path)), m_refused(refused) {}

    bool Exists(const char* file) const override { return file == m_path; }
    Assimp::IOStream* Open(const char* file, const char* mode) override {
        m_refused |= file != m_path;
        return file == m_path ? DefaultIOSystem::Open(file, mode) : nullptr;
    }

private:
    std::string m_path;
    bool& m_refused;
};

/// Assimp would otherwise try each of its formats on a file that is not what its name says.
void keepOnlyReadersOf(Assimp::Importer& importer, const std::string& format) {
    for (std::size_t k = importer.GetImporterCount(); k-- > 0;) {
        if (isAmong(format, importer.GetImporterInfo(k)->mFileExtensions))
            continue;
        const std::unique_ptr<Assimp::BaseImporter> reader(importer.GetImporter(k));
        importer.UnregisterLoader(reader.get());
    }
}

void addTriangles(TriangleSoup& soup, const aiMesh& mesh, bool yIsUp) {
    const auto corner = [&](unsigned index) {
        const aiVector3D& v = mesh.mVertices[index];
        if (!Vec3(v.x, v.y, v.z).allFinite())
            throw Error(Core::tr("A vertex of the mesh is not a finite number."));
        return yIsUp ? Vec3(v.x, -v.z, v.y) : Vec3(v.x, v.y, v.z);
    };
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices != 3)
            continue;
        if (soup.size() == limits::meshTriangles)
            throw Error(Core::tr("The mesh has more than %1 triangles.").arg(limits::meshTriangles));
        soup.push_back({corner(face.mIndices[0]), corner(face.mIndices[1]), corner(face.mIndices[2])});
    }
}

} // namespace

TriangleSoup readTriangles(const std::string& path) {
    const std::string format = lowered(path.substr(path.rfind('.') + 1));
    checkMeshFile(path, format);

    bool refersElsewhere = false;
    Assimp::Importer importer;
    importer.SetIOHandler(new OneFile(path, refersElsewhere));
    keepOnlyReadersOf(importer, format);
    const aiScene* scene = importer.ReadFile(path, aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                                       aiProcess_PreTransformVertices);
    if (!scene && refersElsewhere && format.starts_with("gl"))
        throw Error(
            Core::tr("The mesh keeps its data in another file, which is not read. Export it as one .glb file."));
    if (!scene)
        throw Error(Core::tr("The mesh cannot be read: %1").arg(importer.GetErrorString()));
    TriangleSoup soup;
    for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes))
        addTriangles(soup, *mesh, format.starts_with("gl"));
    return soup;
}

} // namespace orrery

#else

orrery::TriangleSoup orrery::readTriangles(const std::string&) {
    throw Error(Core::tr("This build of Orrery has no Assimp, so it cannot read mesh files."), Error::Cause::outside);
}

#endif
