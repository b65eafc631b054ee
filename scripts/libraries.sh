# Source it with `platform` set to linux, windows or wasm. `build_libraries` then builds what Covey links, from Debian's
# source packages, once, into `prefix` in the user's cache. `settings` holds the CMake arguments for that platform.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/covey/$platform
prefix=$cache/prefix
settings=(-G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_POSITION_INDEPENDENT_CODE=ON -DCMAKE_INSTALL_LIBDIR=lib)
archiver=ar
if [[ $platform == windows ]]; then
  compiler=x86_64-w64-mingw32-gcc-posix
  settings+=(--toolchain "$PWD/cmake/mingw.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix")
elif [[ $platform == wasm ]]; then
  compiler=emcc
  archiver=emar
  export EMSCRIPTEN=$(em-config EMSCRIPTEN_ROOT) # Draco's build asks for it
  settings+=(--toolchain "$EMSCRIPTEN/cmake/Modules/Platform/Emscripten.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix"
    -DCMAKE_POSITION_INDEPENDENT_CODE=OFF)
else
  compiler=gcc
  settings+=(-DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_{EXE,SHARED}_LINKER_FLAGS="-static-libstdc++ -static-libgcc")
fi

# Unpacks a source package as $cache/sources/NAME, from the machine's own mirror and without changing its settings.
fetch() {
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$cache/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::State::Lists="$cache/lists" -o Dir::Cache="$cache" -o APT::Sandbox::User="$(id -un)")
  if [[ ! -d $cache/lists ]]; then
    mkdir -p "$cache/lists/partial"
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' | sort -u >"$cache/sources.list"
    "${apt[@]}" update
  fi
  rm -rf "$cache/download" "$cache/sources/$1"
  mkdir -p "$cache/download" "$cache/sources"
  (cd "$cache/download" && "${apt[@]}" source --download-only "$1" >/dev/null) &&
    dpkg-source --no-check -q -x "$cache"/download/*.dsc "$cache/sources/$1"
}

# Returns 1 if the package has been built. Otherwise it fetches it, and keeps its licence.
is_needed() {
  [[ ! -f $cache/builds/$1/installed ]] || return 1
  echo "Building $1 for $platform"
  fetch "$1" || exit
  mkdir -p "$cache/builds/$1" "$prefix"/{lib,include,licences}
  cp "$cache/sources/$1/debian/copyright" "$prefix/licences/$1.txt"
}

# dependency PACKAGE FOLDER_OF_ITS_CMAKELISTS [CMAKE ARGUMENTS]
dependency() {
  is_needed "$1" || return 0
  local build=$cache/builds/$1
  cmake -S "$cache/sources/$1/$2" -B "$build" "${settings[@]}" -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF \
    -DBUILD_TESTING=OFF -Wno-dev --no-warn-unused-cli "${@:3}" >"$build/log"
  cmake --build "$build" --target install >>"$build/log" || { tail -n 30 "$build/log" && false; }
  touch "$build/installed"
}

# For those with no CMake project that serves: plain_dependency PACKAGE LIBRARY SOURCES HEADERS [FLAG]
plain_dependency() {
  is_needed "$1" || return 0
  local source=$cache/sources/$1
  (cd "$cache/builds/$1" && $compiler -O2 -fPIC -w -I "$source/include" "${@:5}" -c "$source"/$3 && $archiver rcs "$prefix/lib/lib$2.a" ./*.o)
  cp -r "$source"/$4 "$prefix/include"
  touch "$cache/builds/$1/installed"
}

build_libraries() {
  scripts/install-packages.sh standalone "$platform"
  plain_dependency zlib z "*.c" "z[lc]*.h" -DHAVE_UNISTD_H
  plain_dependency libb64 b64 src/cdecode.c include/b64
  dependency libpng1.6 . -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF
  dependency libzstd build/cmake -DZSTD_BUILD_PROGRAMS=OFF -DZSTD_BUILD_SHARED=OFF -DZSTD_LEGACY_SUPPORT=OFF -DCMAKE_C_FLAGS_RELEASE=-O1
  dependency pugixml .
  dependency meshoptimizer .
  dependency draco . -DDRACO_JS_GLUE=OFF "-DCMAKE_CXX_FLAGS_RELEASE=-O1 -DNDEBUG"
  [[ $platform != wasm ]] || return 0 # it takes the rest as headers
  cp -r /usr/include/fast_float "$prefix/include" # it is only headers
  dependency fmtlib . -DFMT_TEST=OFF -DFMT_DOC=OFF
  dependency nlohmann-json3 . -DJSON_BuildTests=OFF
  dependency cli11 . -DCLI11_BUILD_TESTS=OFF -DCLI11_BUILD_EXAMPLES=OFF -DCLI11_BUILD_DOCS=OFF
  dependency highway . -DHWY_ENABLE_CONTRIB=OFF -DHWY_ENABLE_EXAMPLES=OFF -DHWY_ENABLE_TESTS=OFF
  [[ $platform == linux ]] || dependency googletest .
}

# write_notices [LICENCE...]: those who ship the files must pass these on.
write_notices() {
  tail -n +1 /usr/share/doc/lib{xxhash,fast-float}-dev/copyright "$prefix"/licences/*.txt "$@" |
    sed -E 's#^==> .*/([^/]+)(\.txt|/copyright|/LICENSE) <==$#==> \1 <==#' >"build-$platform/THIRD-PARTY-NOTICES.txt"
}
