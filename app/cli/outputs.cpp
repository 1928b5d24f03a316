#include "app/cli/outputs.h"

namespace orrery {

Outputs::Outputs(const Command& command, const std::vector<std::string>& options) {
    for (const std::string& option : options)
        if (command.has(option))
            m_files.try_emplace(option, command.value(option));
}

void Outputs::write(const std::string& option, const std::function<void(OutputFile&)>& work) {
    if (const auto file = m_files.find(option); file != m_files.end() && !attempt([&] { work(file->second); }))
        m_files.erase(file);
}

bool Outputs::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        if (error.cause() != Error::Cause::outside)
            throw;
        if (std::ranges::count(m_failures, error.what()) == 0)
            m_failures.emplace_back(error.what());
        return false;
    }
}

void Outputs::commit() {
    for (auto& entry : m_files)
        attempt([&] { entry.second.commit(); });
    m_files.clear();
}

void Outputs::reportFailures() const {
    if (hasFailed())
        throw Error(joined(m_failures, "\n"), Error::Cause::outside);
}

} // namespace orrery
