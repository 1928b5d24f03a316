#include "core/formats/file_guard.h"

#include "core/formats/scenario_file.h"
#include "core/model/properties.h"

#include <filesystem>

namespace orrery {
namespace {

bool updates(const NamedFile& output, const NamedFile& input) {
    return (output.option == "save" && input.option.empty()) || (output.option == "output" && input.option == "onto");
}

void refuseIfSame(const NamedFile& output, const std::string& input) {
    if (std::error_code ignored; std::filesystem::exists(input, ignored) && isSameFile(input, output.path))
        throw Error(Core::tr("--%1 would replace the input, %2. Name another file.").arg(output.option, output.path));
}

} // namespace

FileGuard::FileGuard(std::vector<NamedFile> outputs, std::vector<NamedFile> inputs)
    : m_outputs(std::move(outputs)), m_inputs(std::move(inputs)) {
    for (auto output = m_outputs.begin(); output != m_outputs.end(); ++output) {
        if (std::any_of(m_outputs.begin(), output,
                        [&](const NamedFile& other) { return isSameFile(other.path, output->path); }))
            throw Error(Core::tr("%1 is named for two outputs.").arg(output->path));
        for (const NamedFile& input : m_inputs)
            if (!updates(*output, input))
                refuseIfSame(*output, input.path);
    }
}

void FileGuard::protectFilesOf(const Scenario& scenario) const {
    const auto protectAll = [&](const auto& owner, const auto& properties) {
        for (const auto& property : properties)
            if (property.kind == Kind::file)
                if (const std::string path = std::get<std::string>(property.get(owner)); isPath(path))
                    for (const NamedFile& output : m_outputs)
                        refuseIfSame(output, path);
    };
    protectAll(scenario, propertiesOf(scenario));
    for (const FitSettings::File& file : scenario.fit.files)
        for (const NamedFile& output : m_outputs)
            refuseIfSame(output, file.path);
    for (Index row = 0; row < scenario.bodies.size() && !m_outputs.empty(); ++row)
        protectAll(scenario.bodies[row], bodyProperties());
}

void FileGuard::observe(const std::string& path, FileAccess access) {
    const std::lock_guard lock(m_mutex);
    if (access == FileAccess::read) {
        // The files that arguments name were checked at the start.
        if (std::ranges::count(m_inputs, path, &NamedFile::path) + std::ranges::count(m_read, path) > 0)
            return;
        m_read.push_back(path);
        for (const NamedFile& output : m_opened)
            refuseIfSame(output, path);
        return;
    }
    const auto output = std::ranges::find(m_outputs, path, &NamedFile::path);
    if (output == m_outputs.end() || output->option == "checkpoint")
        return;
    m_opened.push_back(*output);
    for (const std::string& input : m_read)
        refuseIfSame(*output, input);
}

} // namespace orrery
