#pragma once

#include "core/solids/solid.h"
#include "ui/document/document.h"
#include "ui/scene/scene.h"

namespace orrery {

/// Surfaces, pictures and solids, made in the background on first use. Each is null until it is ready, and stays null
/// if it fails, which is reported once.
class Assets : public QObject {
public:
    Assets(Document& document, std::function<void()> onReady) : m_document(document), m_onReady(std::move(onReady)) {}

    std::shared_ptr<const Surface> surface(const Body& body, const Units& units);
    std::shared_ptr<const QImage> clothPicture(const std::string& path);
    /// With `voxels` above 0, the solid as that many cubes across.
    std::shared_ptr<const Solid> solid(const std::string& shape, int voxels);

    bool isLoading() const { return m_loading > 0; }
    void clear() { m_made.clear(); }
    /// What the last scene asked for is never dropped to make room.
    void beginScene() { ++m_scene; }

private:
    template <class Asset>
    std::shared_ptr<const Asset> made(const std::string& key, const std::function<Asset()>& make);

    Document& m_document;
    std::function<void()> m_onReady;
    struct Entry {
        std::shared_ptr<const void> asset;
        std::int64_t lastScene = 0;
    };
    std::unordered_map<std::string, Entry> m_made;
    std::int64_t m_scene = 0;
    int m_loading = 0;
};

} // namespace orrery
