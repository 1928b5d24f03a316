#pragma once

#include "core/base/error.h"

#include <array>
#include <memory>
#include <span>
#include <variant>

namespace orrery {

struct DeviceInfo {
    std::string id, name;
    bool isGpu = false;
    /// Whether it is a driver that runs on the processor.
    bool software = false;
    /// Whether it is a card that works out doubles from whole numbers, and so is slower than a processor.
    bool emulatesDoubles = false;
};

/// The processor, and then each GPU that can run the kernels, real ones first. The first call loads the drivers.
const std::vector<DeviceInfo>& computeDevices();

/// A GPU was lost, or had too little memory.
class DeviceError : public Error {
public:
    explicit DeviceError(const std::string& message) : Error(message, Cause::runStopped) {}
};

struct GpuMemory {
    unsigned name;
    std::size_t bytes;
};
/// It may be let go of on any thread.
using GpuBuffer = std::shared_ptr<const GpuMemory>;

/// A file of GLSL among the resources. Each function in it that has no parameters and no result can be launched.
/// The names of programs, kernels and uniforms are literals, which the device keeps.
struct GpuProgram {
    const char* path;
    /// A macro to define, if any.
    const char* variant = "";
    int groupSize = 128;
};

/// The value of a uniform `int`, `double` or `dvec3`. A kernel that has no use for it passes it over.
struct Uniform {
    Uniform(const char* key, std::integral auto number) : name(key), value(static_cast<int>(number)) {}
    Uniform(const char* key, double number) : name(key), value(number) {}
    template <class Vector>
    requires requires(Vector v) { v.z(); }
    Uniform(const char* key, const Vector& v) : name(key), value(std::array{v.x(), v.y(), v.z()}) {}

    const char* name;
    std::variant<int, double, std::array<double, 3>> value;
};

/// One device. Its context lives on a thread of its own, so any thread may call, whatever else it has current.
/// Every call throws DeviceError if the device fails.
///
/// Mesa ends a kernel's loops after 65,535 rounds in all, so no launch may do much work in one thread. A desktop resets
/// a card that is busy for a second or so, so a launch is cut into pieces that are short on the device at hand.
class Gpu {
public:
    /// The arithmetic operations in one thread of a kernel that has no long loop.
    static constexpr double shortKernel = 500;

    /// Opens it on first use, or anew if it was lost. Throws if there is none of that number.
    static Gpu& numbered(int number);
    virtual ~Gpu() = default;

    virtual const DeviceInfo& info() const = 0;
    /// Makes the calls in `work` with no others between them, and at the cost of one change of thread.
    virtual void batch(const std::function<void()>& work) = 0;

    /// Its content is undefined.
    virtual GpuBuffer allocate(std::size_t bytes) = 0;
    virtual void write(const GpuBuffer& to, const void* data, std::size_t bytes, std::size_t offset) = 0;
    virtual void read(const GpuBuffer& from, void* data, std::size_t bytes, std::size_t offset) = 0;
    virtual void clear(const GpuBuffer& buffer) = 0;
    virtual GpuBuffer copyOf(const GpuBuffer& buffer) = 0;
    /// Runs `kernel` in at least `threads` threads. The buffers take the bindings from 0 up; a null one is left out.
    /// `operations` is about the most that one thread does.
    virtual void launch(const GpuProgram& program, const char* kernel, std::ptrdiff_t threads,
                        std::span<const GpuBuffer> buffers, std::span<const Uniform> uniforms, double operations) = 0;

    /// Gives the device up with all that it holds, as after a reset by its driver.
    virtual void abandon() = 0;
    virtual bool isLost() const = 0;

    template <class Array>
    GpuBuffer upload(const Array& array) {
        const std::size_t bytes = array.size() * sizeof(*array.data());
        GpuBuffer buffer = allocate(bytes);
        write(buffer, array.data(), bytes, 0);
        return buffer;
    }
    template <class Array>
    void download(const GpuBuffer& from, Array& array, std::size_t offset = 0) {
        read(from, array.data(), array.size() * sizeof(*array.data()), offset);
    }
    GpuBuffer zeros(std::size_t bytes) {
        GpuBuffer buffer = allocate(bytes);
        clear(buffer);
        return buffer;
    }
};

/// The kernels of one program, with the buffers and uniforms that they share.
struct GpuKernels {
    Gpu& gpu;
    GpuProgram program;
    std::vector<GpuBuffer> buffers;
    std::vector<Uniform> uniforms;

    void launch(const char* kernel, std::ptrdiff_t threads, std::initializer_list<Uniform> more = {},
                double operations = Gpu::shortKernel) const {
        std::vector<Uniform> all = uniforms;
        all.insert(all.end(), more);
        gpu.launch(program, kernel, threads, buffers, all, operations);
    }
};

} // namespace orrery
