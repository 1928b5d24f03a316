# shellcheck shell=bash disable=SC2154 # ./dev reads this file, and lends it its variables and functions
# Cross-builds the engine for arm64, against Debian's packages for it. They are unpacked in the build folder.
export ORRERY_ARM=$build/arm

unpack_arm_packages() (
    private_apt "$ORRERY_ARM/packages" deb -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State::status=/dev/null
    "${apt[@]}" install -y --download-only --no-install-recommends libc6-dev "$@"
    for package in archives/*.deb; do dpkg-deb -x "$package" root; done
    # Absolute links would lead out of this root.
    find root -type l -lname '/*' | while read -r link; do ln -sfnr "root$(readlink "$link")" "$link"; done
    [[ -e root/lib ]] || ln -s usr/lib root/lib
    mv root "$ORRERY_ARM"
)

test_on_arm() {
    need g++-aarch64-linux-gnu qemu-user cmake ninja-build ccache
    [[ -d $ORRERY_ARM/root ]] || unpack_arm_packages "${engine_packages[@]}"
    cmake -S "$root" -B "$ORRERY_ARM/orrery" -G Ninja --log-level=WARNING --toolchain "$root/resources/arm/toolchain.cmake" \
        -DORRERY_QT=OFF -DORRERY_PYTHON=OFF
    export QEMU_LD_PREFIX=$ORRERY_ARM/root QEMU_CPU=cortex-a72
    if (($#)); then
        test_engine "$ORRERY_ARM/orrery" "$@"
        return
    fi
    # Emulation is slow. Between them, the cases with this tag run every vector kernel.
    for suite in core cloth studies fitting; do
        compile "$ORRERY_ARM/orrery" "test-$suite"
        qemu-aarch64 "$ORRERY_ARM/orrery/bin/test-$suite" "[kernels]"
    done
}
