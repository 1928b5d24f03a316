#include "core/compute/gpu.h"

#include "core/base/resources.h"
#include "core/base/stopwatch.h"
#include "core/compute/gl_context.h"
#include "core/compute/gpu_devices.h"

#include <tbb/concurrent_queue.h>

#include <algorithm>
#include <future>
#include <map>
#include <optional>
#include <utility>

namespace orrery {
namespace {

std::string withIncludes(std::string_view path) {
    std::string source;
    for (const std::string& line : split(resource(path), '\n'))
        source += line.starts_with("#include") ? withIncludes(split(line, '"')[1]) : line + '\n';
    return source;
}

class GlGpu final : public Gpu {
public:
    explicit GlGpu(const FoundGpu& found) : m_info(found.info) {
        std::thread([this, handle = found.handle] { serve(handle); }).detach();
    }

    const DeviceInfo& info() const override { return m_info; }
    bool isLost() const override { return m_lost; }
    void abandon() override {
        batch([this] { m_lost = true; });
    }

    void batch(const std::function<void()>& work) override {
        if (served == this)
            return work();
        requireDriversOwner();
        const auto task = std::make_shared<std::packaged_task<void()>>([&] {
            if (m_lost)
                throw lostError();
            work();
            check();
        });
        auto done = task->get_future();
        m_tasks.push(task);
        done.get();
    }

    GpuBuffer allocate(std::size_t bytes) override {
        GpuMemory memory{0, std::max<std::size_t>(bytes, 4)};
        batch([&] { memory.name = recycled(memory.bytes); });
        return {new GpuMemory(memory), [this](const GpuMemory* freed) {
                    m_freed.push(*freed);
                    delete freed;
                }};
    }

    void write(const GpuBuffer& to, const void* data, std::size_t bytes, std::size_t offset) override {
        batch([&] {
            m_gl->bufferSubData(bound(to), static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes), data);
        });
    }

    void read(const GpuBuffer& from, void* data, std::size_t bytes, std::size_t offset) override {
        batch([&] {
            m_gl->getBufferSubData(bound(from), static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes), data);
            check();
        });
    }

    void clear(const GpuBuffer& buffer) override {
        batch([&] { m_gl->clearBufferData(bound(buffer), GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, nullptr); });
    }

    GpuBuffer copyOf(const GpuBuffer& buffer) override {
        GpuBuffer copy = allocate(buffer->bytes);
        batch([&] {
            m_gl->bindBuffer(GL_COPY_READ_BUFFER, buffer->name);
            m_gl->copyBufferSubData(GL_COPY_READ_BUFFER, bound(copy), 0, 0, static_cast<GLsizeiptr>(buffer->bytes));
        });
        return copy;
    }

    void launch(const GpuProgram& program, const char* kernel, std::ptrdiff_t threads,
                std::span<const GpuBuffer> buffers, std::span<const Uniform> uniforms, double operations) override {
        batch([&] {
            const std::ptrdiff_t groups = (threads + program.groupSize - 1) / program.groupSize;
            const double ofGroup = operations * program.groupSize;
            if (!m_isMeasured && static_cast<double>(groups) * ofGroup > m_mostAtOnce)
                measurePace();
            Compiled& compiled = use(program, kernel, buffers, uniforms);
            const auto most = static_cast<std::ptrdiff_t>(std::clamp(m_mostAtOnce / ofGroup, 1.0, mostGroups));
            for (std::ptrdiff_t first = 0; first < groups; first += most) {
                const std::ptrdiff_t some = std::min(most, groups - first);
                set(compiled, {"firstThread", first * program.groupSize});
                m_gl->dispatchCompute(static_cast<GLuint>(some), 1, 1);
                // The desktop's watchdog times everything that is sent in one go, so the work is flushed in parts.
                if ((m_unsent += static_cast<double>(some) * ofGroup) > m_mostAtOnce / 2) {
                    m_gl->flush();
                    m_unsent = 0;
                }
            }
            m_gl->memoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
        });
    }

private:
    /// The least that OpenGL promises for one dispatch.
    static constexpr double mostGroups = 65'535;

    struct KnownUniform {
        GLint location;
        std::optional<decltype(Uniform::value)> value;
    };
    struct Compiled {
        GLuint name;
        std::map<std::string_view, KnownUniform> uniforms;
    };

    /// A twentieth of a second of plain arithmetic leaves room for kernels that wait for memory.
    void measurePace() {
        constexpr GpuProgram program{"core/compute/pace.glsl"};
        constexpr int rounds = 256;
        const std::array buffers{allocate(sizeof(double))};
        use(program, "spin", buffers, std::array{Uniform("rounds", rounds)});
        double seconds = 0;
        for (GLuint groups = 1; groups < mostGroups && (groups <= 4 || seconds < 0.005); groups *= 2) {
            m_gl->finish();
            const Stopwatch watch;
            m_gl->dispatchCompute(groups, 1, 1);
            m_gl->finish();
            seconds = watch.seconds();
            const double operations = 16.0 * rounds * program.groupSize * groups;
            m_mostAtOnce = std::max(groups == 1 ? 0 : m_mostAtOnce, 0.05 * operations / seconds);
        }
        m_isMeasured = true;
    }

    /// A step of a cloth is hundreds of short launches, so the driver hears only of what has changed.
    Compiled& use(const GpuProgram& program, const char* kernel, std::span<const GpuBuffer> buffers,
                  std::span<const Uniform> uniforms) {
        Compiled& compiled = compile(program, kernel);
        if (std::exchange(m_inUse, compiled.name) != compiled.name)
            m_gl->useProgram(compiled.name);
        m_bindings.resize(std::max(m_bindings.size(), buffers.size()));
        for (GLuint i = 0; i < buffers.size(); ++i)
            if (buffers[i] && std::exchange(m_bindings[i], buffers[i]->name) != buffers[i]->name)
                m_gl->bindBufferBase(GL_SHADER_STORAGE_BUFFER, i, buffers[i]->name);
        for (const Uniform& uniform : uniforms)
            set(compiled, uniform);
        return compiled;
    }

    [[noreturn]] void serve(void* handle) {
        served = this;
        m_lost = !m_gl.emplace(handle).isUsable();
        if (!m_lost)
            m_gl->getInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &m_largestBuffer);
        for (std::shared_ptr<std::packaged_task<void()>> task;;) {
            m_tasks.pop(task);
            (*task)();
            if (m_lost)
                m_gl.reset();
        }
    }

    DeviceError lostError() const { return DeviceError(Core::tr("The GPU “%1” was lost.").arg(m_info.name)); }

    void check() {
        const GLenum error = m_gl->getError();
        if (error == GL_NO_ERROR && !m_gl->wasReset())
            return;
        m_lost = true; // after an error, even one of memory, OpenGL promises nothing of its state
        throw error == GL_OUT_OF_MEMORY ? DeviceError(Core::tr("The GPU “%1” has too little memory.").arg(m_info.name))
                                        : lostError();
    }

    GLenum bound(const GpuBuffer& buffer) {
        m_gl->bindBuffer(GL_COPY_WRITE_BUFFER, buffer->name);
        return GL_COPY_WRITE_BUFFER;
    }

    /// A run asks for the same sizes in each step, and drivers are slow to allocate.
    GLuint recycled(std::size_t bytes) {
        constexpr std::size_t mostSpares = 32;
        for (GpuMemory freed{}; m_freed.try_pop(freed);)
            m_spares.insert(m_spares.begin(), freed);
        for (; m_spares.size() > mostSpares; m_spares.pop_back()) {
            m_gl->deleteBuffers(1, &m_spares.back().name);
            std::ranges::replace(m_bindings, m_spares.back().name, 0U); // the name may be given out again
        }
        const auto fitting = std::ranges::find(m_spares, bytes, &GpuMemory::bytes);
        if (fitting == m_spares.end())
            return created(bytes);
        const GLuint name = fitting->name;
        m_spares.erase(fitting);
        return name;
    }

    GLuint created(std::size_t bytes) {
        if (bytes > static_cast<std::size_t>(m_largestBuffer))
            throw DeviceError(
                Core::tr("The GPU “%1” has too little memory: this needs %2 MB in one piece, and it gives %3 MB.")
                    .arg(m_info.name, bytes / 1'000'000, m_largestBuffer / 1'000'000));
        GLuint name = 0;
        m_gl->genBuffers(1, &name);
        m_gl->bindBuffer(GL_COPY_WRITE_BUFFER, name);
        m_gl->bufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_DYNAMIC_COPY);
        check();
        return name;
    }

    Compiled& compile(const GpuProgram& program, const char* kernel) {
        const KernelKey key(kernel, program.variant, program.groupSize, program.path);
        if (const auto known = m_kernels.find(key); known != m_kernels.end())
            return known->second;
        const std::string variant = program.variant;
        const std::string source = "#version 430\n#extension GL_ARB_shader_group_vote : enable\n" +
                                   (variant.empty() ? "" : "#define " + variant + '\n') +
                                   "layout(local_size_x = " + std::to_string(program.groupSize) + ") in;\n" +
                                   "layout(std430) buffer;\nuniform int firstThread;\n" +
                                   "#define thread (firstThread + int(gl_GlobalInvocationID.x))\n" +
                                   withIncludes(program.path) + "void main() { " + kernel + "(); }\n";
        const char* const text = source.c_str();
        const GLuint name = m_gl->createShaderProgramv(GL_COMPUTE_SHADER, 1, &text);
        GLint linked = GL_FALSE;
        m_gl->getProgramiv(name, GL_LINK_STATUS, &linked);
        check();
        if (linked == GL_TRUE)
            return m_kernels[key] = {name, {}};
        std::array<char, 1000> log{};
        m_gl->getProgramInfoLog(name, log.size(), nullptr, log.data());
        throw DeviceError(Core::tr("The GPU “%1” cannot run the kernel %2: %3").arg(m_info.name, kernel, log.data()));
    }

    void set(Compiled& compiled, const Uniform& uniform) {
        const auto [entry, isNew] = compiled.uniforms.try_emplace(uniform.name);
        KnownUniform& known = entry->second;
        if (isNew)
            known.location = m_gl->getUniformLocation(compiled.name, uniform.name);
        if (known.location < 0 || std::exchange(known.value, uniform.value) == uniform.value)
            return;
        if (const int* whole = std::get_if<int>(&uniform.value))
            m_gl->uniform1i(known.location, *whole);
        else if (const double* number = std::get_if<double>(&uniform.value))
            m_gl->uniform1d(known.location, *number);
        else
            m_gl->uniform3dv(known.location, 1, std::get<2>(uniform.value).data());
    }

    using KernelKey = std::tuple<std::string_view, std::string_view, int, std::string_view>;

    static inline thread_local const GlGpu* served = nullptr;
    DeviceInfo m_info;
    std::atomic<bool> m_lost = false;
    tbb::concurrent_bounded_queue<std::shared_ptr<std::packaged_task<void()>>> m_tasks;
    tbb::concurrent_queue<GpuMemory> m_freed;
    // Only the device's thread touches these.
    std::optional<GlContext> m_gl;
    GLint64 m_largestBuffer = 0;
    std::vector<GpuMemory> m_spares;
    std::map<KernelKey, Compiled> m_kernels;
    GLuint m_inUse = 0;
    std::vector<GLuint> m_bindings;
    /// Both count arithmetic operations. Until the device is measured, the limit is one that suits the slowest cards.
    double m_mostAtOnce = 1e8, m_unsent = 0;
    bool m_isMeasured = false;
};

} // namespace

Gpu& Gpu::numbered(int number) {
    requireDriversOwner();
    const std::vector<FoundGpu>& found = foundGpus();
    if (found.empty())
        throw Error(Core::tr("No GPU was found. It needs a driver for EGL with OpenGL 4.3."), Error::Cause::outside);
    if (number >= std::ssize(found))
        throw Error(Core::tr("There is no gpu%1: the last is %2.").arg(number, found.back().info.id));
    // Devices are never destroyed: buffers may outlive any owner, and a driver may be gone before a static's
    // destructor.
    static std::mutex mutex;
    static std::array<Gpu*, 64> open{};
    const std::scoped_lock lock(mutex);
    if (open[number] == nullptr || open[number]->isLost())
        open[number] = new GlGpu(found[number]);
    return *open[number];
}

} // namespace orrery
