#include "core/formats/tables/table.h"

#include "core/base/files.h"
#include "core/formats/tables/readers.h"
#include "core/formats/tables/spk_table.h"
#include "core/formats/tables/unknown_files.h"

#include <filesystem>

namespace orrery {
namespace {

std::string textOfBytes(const std::string& bytes) {
    refuseKnownBinary(bytes);
    return decodeText(bytes);
}

/// The file in the same folder whose name has `other` where this one's has `role`, as small.dmp is to big.dmp.
class Siblings {
public:
    Siblings(std::filesystem::path path, std::string role) : m_path(std::move(path)), m_role(std::move(role)) {}

    /// Empty if there is no such file.
    std::string textOf(const std::string& other) {
        std::string name = m_path.filename().string();
        const std::size_t at = lowered(name).find(m_role);
        if (other == m_role || at >= name.size())
            return {};
        const bool capitals = name[at] < 'a';
        name.replace(at, m_role.size(), other);
        for (std::size_t k = 0; capitals && k < other.size(); ++k)
            name[at + k] += 'A' - 'a';
        const std::filesystem::path path = m_path.parent_path() / name;
        if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored))
            return {};
        m_read.push_back(name);
        return locatingKey(name, [&] { return textOfBytes(readFile(path.string())); });
    }

    Table finished(Table table, const TableOptions& options) const {
        table.existing = options.existing;
        if (!m_read.empty())
            table.notes.insert(table.notes.begin(),
                               Core::tr("Also read, from the same folder: %1.").arg(someOf(m_read)));
        return table;
    }

private:
    std::filesystem::path m_path;
    std::string m_role;
    std::vector<std::string> m_read;
};

/// A file that is not what its name says would otherwise be passed over, with its bodies.
std::string mercury6Sibling(Siblings& siblings, const std::string& role) {
    std::string text = siblings.textOf(role);
    if (mercury6Role(text) != role && !fortranLines(text, ")#", 1).empty())
        throw Error(Core::tr("the %1 beside it does not have the header that Mercury6 gives that file. Correct it, or "
                             "move it away.")
                        .arg(role + ".in"));
    return text;
}

} // namespace

Table readTableFile(const std::string& path, const TableOptions& options, const Progress& progress) {
    std::string text = readFile(path);
    if (std::optional<Table> kernel = readSpkKernel(text, options))
        return std::move(*kernel);
    text = textOfBytes(text);
    if (!options.meanings.empty() || !options.system.empty())
        return readTable(text, options, progress);
    if (const std::string role = mercury6Role(text); !role.empty()) {
        Siblings siblings(path, role);
        const std::array others{mercury6Sibling(siblings, "big"), mercury6Sibling(siblings, "small"),
                                mercury6Sibling(siblings, "param")};
        return siblings.finished(*readMercury6({text, others[0], others[1], others[2]}), options);
    }
    const std::string name = lowered(std::filesystem::path(path).filename().string());
    if (Siblings siblings(path, "tp"); name.starts_with("tp.") || name.starts_with("tp_"))
        if (auto table = readSwift(siblings.textOf("pl"), text, options))
            return siblings.finished(std::move(*table), options);
    if (Siblings siblings(path, "pl"); name.starts_with("pl") && readSwift(text, {}, options))
        return siblings.finished(*readSwift(text, siblings.textOf("tp"), options), options);
    return readTable(text, options, progress);
}

} // namespace orrery
