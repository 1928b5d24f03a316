#include "ui/scene/assets.h"

#include "ui/scene/surfaces.h"

namespace orrery {

template <class Asset>
std::shared_ptr<const Asset> Assets::made(const std::string& key, const std::function<Asset()>& make) {
    if (const auto known = m_made.find(key); known != m_made.end()) {
        known->second.lastScene = m_scene;
        return std::static_pointer_cast<const Asset>(known->second.asset);
    }
    constexpr std::size_t room = 200;
    if (m_loading < 2 && m_made.size() >= room)
        std::erase_if(m_made, [this](const auto& entry) { return entry.second.lastScene < m_scene - 1; });
    if (m_loading >= 2 || m_made.size() >= room)
        return nullptr; // it will be asked for again
    m_made[key] = {nullptr, m_scene};
    ++m_loading;
    const auto finish = [this, key](std::shared_ptr<const Asset> asset) {
        m_made[key] = {std::move(asset), m_scene};
        --m_loading;
        m_onReady();
    };
    m_document.jobs().run(
        {}, this, [make](const Progress&) { return std::make_shared<const Asset>(make()); }, finish,
        [this, finish](const Error& error) {
            finish(nullptr);
            emit m_document.failed(qs(error.what()));
        });
    return nullptr;
}

std::shared_ptr<const Surface> Assets::surface(const Body& body, const Units& units) {
    const Look& look = body.look();
    const std::string key = joined(
        {"surface", body.name, surfaceKind(body, units), look.colour, look.texture, std::to_string(look.seed)}, "\n");
    return made<Surface>(key, [body, units] { return makeSurface(body, units); });
}

std::shared_ptr<const QImage> Assets::clothPicture(const std::string& path) {
    return made<QImage>("cloth\n" + path, [path] { return path.empty() ? flagDesign() : readPicture(path); });
}

std::shared_ptr<const Solid> Assets::solid(const std::string& shape, int voxels) {
    auto whole = made<Solid>("solid\n" + shape, [shape] { return loadSolid(shape); });
    if (!whole || voxels == 0)
        return whole;
    return made<Solid>("voxels " + std::to_string(voxels) + "\n" + shape,
                       [whole, voxels] { return voxelised(*whole, voxels); });
}

} // namespace orrery
