# Sourced by the other scripts.

# A C++ compiler for glslang, a Vulkan driver, and the libraries that winit loads at run time.
RUN_PACKAGES=(g++ libvulkan1 mesa-vulkan-drivers libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
    libwayland-client0)
TEST_PACKAGES=("${RUN_PACKAGES[@]}" chromium ffmpeg git libegl1 libgl1-mesa-dri neovim xdotool xvfb)

# Says which of the given Debian packages are missing, and installs those.
install_missing() {
    if ! command -v apt-get >/dev/null; then
        [[ $(uname) != Linux ]] || echo "This is not Debian. If anything is missing, install the likes of: $*" >&2
        return
    fi
    local missing=() package as_root=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing the missing system packages: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "${missing[@]}"
}
