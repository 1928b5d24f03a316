#include "core/base/error.h"
#include "ui/solids/solid.h"
#include "ui/solids/triangle_soup.h"

#include <QFile>
#include <QFileInfo>
#include <assimp/BaseImporter.h>
#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/importerdesc.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <span>

namespace orrery {
namespace {

/// Assimp trusts a PLY header: it waits for ever for its end, and allocates and reads all that it promises.
void checkPlyHeader(QFile& file) {
    double elements = 0;
    bool isText = false;
    while (!file.atEnd()) {
        const QByteArrayList words = file.readLine().simplified().split(' ');
        if (words[0] == "format")
            isText = words.contains("ascii");
        if (words[0] == "element")
            elements += std::abs(words.last().toDouble());
        if (words[0] != "end_header")
            continue;
        const QByteArray data = file.readAll();
        if (elements <= double(isText ? data.trimmed().count('\n') + 1 : data.size() / 4))
            return;
    }
    throw Error(Core::tr("The mesh file is cut short."));
}

void checkMeshFile(const QFileInfo& info, const QString& format) {
    if (!QStringList{"obj", "stl", "ply", "gltf", "glb"}.contains(format))
        throw Error(Core::tr("A shape is cube, tetrahedron, octahedron, icosahedron, torus, or an OBJ, STL, PLY or "
                             "glTF file."));
    QFile file(info.filePath());
    if (!info.isFile() || !file.open(QIODevice::ReadOnly))
        throw Error(Core::tr("The mesh file is missing or cannot be opened."), Error::Cause::outside);
    if (info.size() > limits::meshBytes)
        throw Error(Core::tr("The mesh file is larger than %1 MB.").arg(limits::meshBytes / 1'000'000));
    if (format == "ply")
        checkPlyHeader(file);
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
void keepOnlyReadersOf(Assimp::Importer& importer, const QString& format) {
    for (std::size_t k = importer.GetImporterCount(); k-- > 0;) {
        if (QString(importer.GetImporterInfo(k)->mFileExtensions).split(u' ').contains(format))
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
    const QFileInfo info(QString::fromStdString(path));
    const QString format = info.suffix().toLower();
    checkMeshFile(info, format);

    bool refersElsewhere = false;
    Assimp::Importer importer;
    importer.SetIOHandler(new OneFile(path, refersElsewhere));
    keepOnlyReadersOf(importer, format);
    const aiScene* scene = importer.ReadFile(path, aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                                       aiProcess_PreTransformVertices);
    if (!scene && refersElsewhere && format.startsWith("gl"))
        throw Error(
            Core::tr("The mesh keeps its data in another file, which is not read. Export it as one .glb file."));
    if (!scene)
        throw Error(Core::tr("The mesh cannot be read: %1").arg(importer.GetErrorString()));
    TriangleSoup soup;
    for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes))
        addTriangles(soup, *mesh, format.startsWith("gl"));
    return soup;
}

} // namespace orrery
