#include "core/formats/saved_state.h"

#include "core/base/random.h"
#include "core/cloth/mesh.h"
#include "core/model/properties.h"

#include <openssl/evp.h>

#include <bit>

namespace orrery {
namespace {

static_assert(std::endian::native == std::endian::little);

simdjson::dom::array listAt(const JsonValue& object, const char* key) {
    return locatingKey(key, [&] { return arrayOf(memberOf(object, key).value_or(object)); });
}

std::vector<std::uint8_t> readFlags(const simdjson::dom::array& indices, Index count) {
    std::vector<std::uint8_t> flags(count, 0);
    for (const JsonValue entry : indices) {
        const std::int64_t index = entry.is_int64() ? entry.get_int64().value() : -1;
        if (index < 0 || index >= count)
            throw Error(Core::tr("lists a particle or link that the cloth does not have."));
        flags[index] = 1;
    }
    return flags;
}

std::vector<double> decodeNumbers(const std::string& text) {
    constexpr std::size_t piece = 1 << 20; // the library counts in ints
    std::vector<double> numbers(text.size() / 4 * 3 / sizeof(double) + 1);
    for (std::size_t at = 0; at < text.size(); at += piece)
        if (EVP_DecodeBlock(reinterpret_cast<unsigned char*>(numbers.data()) + at / 4 * 3,
                            reinterpret_cast<const unsigned char*>(text.data()) + at,
                            static_cast<int>(std::min(piece, text.size() - at))) < 0)
            return {};
    numbers.pop_back();
    return numbers;
}

/// A body's entry in "past_errors": a hash of its name, its offset, and the two figures.
using ErrorRecord = Eigen::Matrix<double, 9, 1>;

double hashOf(const std::string& name) {
    return static_cast<double>(stableHash(name) >> 11);
}

} // namespace

PastErrors readPastErrors(const JsonValue& json, const BodyList& bodies) {
    objectOf(json);
    PastErrors errors{.extent = numberAt(json, "extent"), .firstLost = textAt(json, "first_lost")};
    if (memberOf(json, "trusted_until"))
        errors.trustedUntil = numberAt(json, "trusted_until");
    std::unordered_map<double, BodyId> ids;
    for (const Body& body : bodies)
        ids[hashOf(body.name)] = body.id;
    const std::vector<double> numbers = decodeNumbers(textAt(json, "bodies"));
    const auto isSound = [](double number) { return std::abs(number) <= limits::magnitude; };
    if (numbers.size() % ErrorRecord::RowsAtCompileTime != 0 || !std::ranges::all_of(numbers, isSound))
        throw Error(Core::tr("is damaged. Delete this key to take the listed state as exact."));
    for (std::size_t at = 0; at < numbers.size(); at += ErrorRecord::RowsAtCompileTime) {
        const ErrorRecord record(&numbers[at]);
        if (const auto id = ids.find(record[0]); id != ids.end())
            errors.bodies.push_back({id->second, {record.segment<3>(1), record.segment<3>(4)}, record[7], record[8]});
    }
    return errors;
}

std::vector<double> numbersOf(const PastErrors& errors, const BodyList& bodies) {
    std::vector<double> numbers;
    for (Index row = 0; const PastErrors::OfBody& entry : errors.forRowsOf(bodies)) {
        ErrorRecord record;
        record << hashOf(bodies[row++].name), entry.offset.position, entry.offset.velocity, entry.least, entry.distance;
        for (const double number : record)
            numbers.push_back(std::clamp(number, -limits::magnitude, limits::magnitude));
    }
    return numbers;
}

ClothState readClothState(const JsonValue& json, const Scenario& scenario) {
    objectOf(json);
    const auto positions = listAt(json, "positions"), velocities = listAt(json, "velocities");
    const auto count = static_cast<Index>(positions.size());
    if (velocities.size() != positions.size() || count > limits::clothParticles)
        throw Error(Core::tr("lists a particle or link that the cloth does not have."));
    ClothState state{State(count), readFlags(listAt(json, "pinned"), count),
                     readFlags(listAt(json, "broken"), ClothMesh(scenario.cloth()).linkCount())};
    const auto fill = [&](Vectors& rows, const simdjson::dom::array& list, const char* key) {
        for (Index i = 0; const JsonValue entry : list)
            rows.row(i++) = std::get<Vec3>(valueFromJson(entry, propertyNamed(bodyProperties(), key), scenario));
    };
    fill(state.particles.position, positions, "position");
    fill(state.particles.velocity, velocities, "velocity");
    return state;
}

Resume readResume(const JsonValue& json) {
    objectOf(json);
    Resume resume{std::strtoull(textAt(json, "fingerprint").c_str(), nullptr, 16), {}};
    const auto arrays = memberOf(json, "arrays");
    if (!arrays)
        throw Error(Core::tr("must be an object, in braces."));
    for (const auto& [name, text] : objectOf(*arrays))
        resume.arrays[std::string(name)] = decodeNumbers(textOf(text));
    return resume;
}

std::string encodeNumbers(const std::vector<double>& numbers) {
    constexpr std::size_t piece = 3 << 20;
    const std::size_t size = numbers.size() * sizeof(double);
    std::string text((size + 2) / 3 * 4, '\0');
    for (std::size_t at = 0; at < size; at += piece)
        EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()) + at / 3 * 4,
                        reinterpret_cast<const unsigned char*>(numbers.data()) + at,
                        static_cast<int>(std::min(piece, size - at)));
    return text;
}

} // namespace orrery
