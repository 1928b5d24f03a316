#pragma once

#include "core/base/error.h"
#include "core/model/scenario.h"

namespace orrery {

/// Writes working state to a Resume, or reads it back. One `transfer` function per class serves both directions.
class Archive {
public:
    static Archive writing(Resume& resume) { return {&resume, resume, ""}; }
    static Archive reading(const Resume& resume) { return {nullptr, resume, ""}; }

    bool isReading() const { return m_out == nullptr; }
    /// False only when reading a run that was saved before this field existed.
    bool has(const std::string& name) const { return m_out != nullptr || m_in->arrays.contains(m_prefix + name); }
    Archive section(const std::string& name) const { return {m_out, *m_in, m_prefix + name + "."}; }

    /// Transfers an array whose size the caller knows.
    void field(const std::string& name, double* data, Index size) const {
        if (m_out) {
            m_out->arrays[m_prefix + name].assign(data, data + size);
            return;
        }
        const std::vector<double>& saved = stored(name);
        require(std::ssize(saved) == size, name);
        std::copy_n(saved.begin(), size, data);
    }
    template <class Derived>
    void field(const std::string& name, Eigen::PlainObjectBase<Derived>& array) const {
        field(name, array.data(), array.size());
    }
    void field(const std::string& name, double& number) const { field(name, &number, 1); }
    void field(const std::string& name, State& state) const {
        field(name + ".position", state.position);
        field(name + ".velocity", state.velocity);
    }
    template <std::integral Integer>
    void field(const std::string& name, Integer& integer) const {
        auto number = static_cast<double>(integer);
        field(name, number);
        require(std::abs(number) <= std::min(0x1p53, static_cast<double>(std::numeric_limits<Integer>::max())), name);
        integer = static_cast<Integer>(number);
    }
    /// Transfers a list of any length, with every entry from `least` to `most`.
    template <class Number>
    void list(const std::string& name, std::vector<Number>& numbers, double least, double most) const {
        if (m_out) {
            m_out->arrays[m_prefix + name].assign(numbers.begin(), numbers.end());
            return;
        }
        numbers.clear();
        for (const double number : stored(name)) {
            require(number >= least && number <= most, name);
            numbers.push_back(static_cast<Number>(number));
        }
    }

    void text(const std::string& name, std::string& words) const {
        std::vector<unsigned char> bytes(words.begin(), words.end());
        list(name, bytes, 1, 255);
        words.assign(bytes.begin(), bytes.end());
    }

    void require(bool sound, const std::string& name) const {
        if (!sound)
            throw Error(
                Core::tr("the saved run is damaged at “%1”. Delete the key “resume” to carry on from the listed state.")
                    .arg(m_prefix + name));
    }

private:
    Archive(Resume* out, const Resume& in, std::string prefix) : m_out(out), m_in(&in), m_prefix(std::move(prefix)) {}

    const std::vector<double>& stored(const std::string& name) const {
        const auto found = m_in->arrays.find(m_prefix + name);
        require(found != m_in->arrays.end(), name);
        return found->second;
    }

    Resume* m_out;
    const Resume* m_in;
    std::string m_prefix;
};

} // namespace orrery
