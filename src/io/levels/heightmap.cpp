// Reads terrain from greyscale PGM and PNG pictures, and from raw samples. The first row is the least z.
#include <png.h>

#include <cstring>
#include <vector>

#include "base/errors.hpp"
#include "io/levels/formats.hpp"
#include "io/levels/text.hpp"

namespace covey::levels {
namespace {

constexpr double kUsualRelief = 0.025;  // of the longer side, where no height scale is given

Status check_size(std::uint32_t columns, std::uint32_t rows) {
  if (columns >= 2 && rows >= 2 && std::uint64_t{columns} * rows <= kMaxSamples) return {};
  return bad_input("the picture is ", columns, " by ", rows, ", but a heightmap has from 2 by 2 to ", kMaxSamples,
                   " samples");
}

// Samples of two bytes have the high one first.
float sample_at(const unsigned char* bytes, std::size_t index, bool wide) {
  return static_cast<float>(wide ? bytes[2 * index] * 256 + bytes[2 * index + 1] : bytes[index]);
}

Result<Level> level_of(Terrain terrain, const LevelOptions& options) {
  const Vec2 size = {(terrain.columns - 1) * options.scale, (terrain.rows - 1) * options.scale};
  const auto [low, high] = std::minmax_element(terrain.heights.begin(), terrain.heights.end());
  const double step =
      options.height_scale.value_or(kUsualRelief * std::max(size.x, size.z) / std::max(*high - *low, 1.0F));
  if (options.height_scale) {
    COVEY_TRY(check_positive("height_scale", step, kMaxLevelSide));
  } else {
    notify(options.log, "no --height-scale was given, so one step of a sample is ", step, " m, and the hills rise ",
           step * (*high - *low), " m");
  }
  note_format(options, LevelFormat::heightmap);
  count(options, "terrain", "samples", terrain.heights.size());
  for (float& height : terrain.heights) height = static_cast<float>(height * step);
  return Level{.bounds = {{0, 0}, size}, .terrain = std::move(terrain)};
}

void skip_comment(std::string_view& rest) { rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size())); }

// By the format's own text a comment is nothing at all, even inside a number. Netpbm's programs take it for a blank.
enum class Comment : std::uint8_t { blank, nothing };

std::string take_pgm_word(std::string_view& rest, Comment comment = Comment::blank) {
  std::string word;
  while (!rest.empty() && (word.empty() || kBlanks.find(rest[0]) == std::string_view::npos)) {
    if (rest[0] != '#' && kBlanks.find(rest[0]) == std::string_view::npos) word += rest[0];
    if (rest[0] == '#') {
      skip_comment(rest);
      if (comment == Comment::blank) continue;
    }
    rest.remove_prefix(std::min<std::size_t>(1, rest.size()));
  }
  return word;
}

Status read_plain_samples(std::string_view rest, std::size_t count, std::uint32_t greatest, Terrain& terrain) {
  for (std::string word; !(word = take_pgm_word(rest)).empty();) {
    const auto sample = number_in<std::uint32_t>(word);
    const std::size_t index = terrain.heights.size();
    if (!sample || *sample > greatest) {
      return bad_input("row ", index / terrain.columns + 1, ", column ", index % terrain.columns + 1, ": ",
                       in_quotes(word), " is not a whole number from 0 to ", greatest);
    }
    if (index == count) return bad_input("it has more than the ", count, " samples that its size calls for");
    terrain.heights.push_back(static_cast<float>(*sample));
  }
  return {};
}

// libpng reports errors by longjmp, so all that has a destructor lives here, outside the function that it leaves.
struct PngReader {
  std::string_view rest;
  std::array<char, 128> fault = {};
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, [](png_structp, png_const_charp) {});
  png_infop info = png_create_info_struct(png);
  std::vector<unsigned char> pixels;

  explicit PngReader(std::string_view bytes) : rest(bytes) { png_set_read_fn(png, this, on_read); }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png, &info, nullptr); }

  static void on_error(png_structp png, png_const_charp message) {
    auto& fault = static_cast<PngReader*>(png_get_error_ptr(png))->fault;
    std::string_view(message).copy(fault.data(), fault.size() - 1);
    png_longjmp(png, 1);
  }
  static void on_read(png_structp png, png_bytep to, std::size_t size) {
    std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest;
    if (size > rest.size()) png_error(png, "the file ends too soon");
    std::memcpy(to, rest.data(), size);
    rest.remove_prefix(size);
  }

  // Leaves `pixels` empty where there are too many.
  bool read() {
    if (setjmp(png_jmpbuf(png)) != 0) return false;  // NOLINT(cert-err52-cpp)
    png_read_info(png, info);
    const std::size_t rows = png_get_image_height(png, info);
    if (std::uint64_t{png_get_image_width(png, info)} * rows > kMaxSamples) return true;
    png_set_expand(png);
    png_set_strip_alpha(png);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    const std::size_t stride = png_get_rowbytes(png, info);
    pixels.resize(rows * stride);
    for (int pass = 0; pass < passes; ++pass) {
      for (std::size_t row = 0; row < rows; ++row) png_read_row(png, &pixels[row * stride], nullptr);
    }
    png_read_end(png, nullptr);
    return true;
  }
};

// With `is_exact`, nothing may follow the samples.
Result<Terrain> read_pgm(std::string_view bytes, Comment comment, bool is_exact) {
  const std::string magic = take_pgm_word(bytes);
  if (magic != "P2" && magic != "P5")
    return bad_input("it starts with ", in_quotes(magic), ", but a PGM file starts with P2 or P5");
  Terrain terrain;
  std::uint32_t greatest = 0;
  for (const auto& [name, value] :
       {std::pair{"width", &terrain.columns}, {"height", &terrain.rows}, {"greatest value", &greatest}}) {
    const std::string word = take_pgm_word(bytes, comment);
    *value = number_in<std::uint16_t>(word).value_or(0);
    if (*value == 0)
      return bad_input("the ", name, " is ", in_quotes(word), ", but must be a whole number from 1 to 65535");
  }
  COVEY_TRY(check_size(terrain.columns, terrain.rows));
  const std::size_t samples = std::size_t{terrain.columns} * terrain.rows;
  if (magic == "P2") {
    COVEY_TRY(read_plain_samples(bytes, samples, greatest, terrain));
  } else if (!bytes.empty()) {
    const bool wide = greatest > 255;
    const std::size_t size = wide ? 2 : 1;
    // One blank ends the header, but some Windows programs write two, and some others a comment after it.
    const std::string_view spare = bytes.substr(0, bytes.size() - std::min(bytes.size(), samples * size));
    const bool is_header = spare == "\r\n" || (trimmed(spare).starts_with('#') && spare.ends_with('\n'));
    bytes.remove_prefix(is_header ? spare.size() : 1);
    if (is_exact && bytes.size() > samples * size) return bad_input("it has more samples than its size calls for");
    for (std::size_t i = 0; i < std::min(samples, bytes.size() / size); ++i) {
      terrain.heights.push_back(sample_at(reinterpret_cast<const unsigned char*>(bytes.data()), i, wide));
    }
  }
  if (terrain.heights.size() < samples)
    return bad_input("the file ends after ", terrain.heights.size(), " of its ", samples, " samples");
  return terrain;
}

Vector<float> raw_samples(std::string_view bytes, bool wide, bool big_endian) {
  Vector<float> samples(bytes.size() / (wide ? 2 : 1));
  const auto* from = reinterpret_cast<const unsigned char*>(bytes.data());
  for (std::size_t i = 0; i < samples.size(); ++i)
    samples[i] =
        wide && !big_endian ? static_cast<float>(from[2 * i] + 256 * from[2 * i + 1]) : sample_at(from, i, wide);
  return samples;
}

// The sum of the steps between samples, as a share of their range.
double roughness_of(const Vector<float>& samples) {
  double sum = 0;
  for (std::size_t i = 1; i < samples.size(); ++i) sum += std::abs(samples[i] - samples[i - 1]);
  const auto [low, high] = std::minmax_element(samples.begin(), samples.end());
  return sum / std::max(*high - *low, 1.0F);
}

}  // namespace

Result<Level> parse_pgm(std::string_view bytes, const LevelOptions& options) {
  bytes = without_byte_order_mark(bytes);
  // Where the two readings of a comment differ, only one fits the number of samples.
  Result<Terrain> terrain = read_pgm(bytes, Comment::blank, true);
  if (!terrain) terrain = read_pgm(bytes, Comment::nothing, true);
  if (!terrain) terrain = read_pgm(bytes, Comment::blank, false);
  COVEY_TRY(terrain);
  return level_of(*std::move(terrain), options);
}

Result<Level> parse_raw(std::string_view bytes, const LevelOptions& options) {
  constexpr double kWrongOrderRoughness = 5;  // times that of the right one, at least
  const auto side_of = [](std::size_t samples) {
    return static_cast<std::size_t>(std::sqrt(static_cast<double>(samples)));
  };
  // Twice a square is never a square, so the size tells 8 bits from 16.
  const bool wide = options.raw_width != 0 || side_of(bytes.size()) * side_of(bytes.size()) != bytes.size();
  const std::size_t samples = bytes.size() / (wide ? 2 : 1);
  const std::size_t columns = options.raw_width != 0 ? options.raw_width : side_of(samples);
  const std::size_t rows = options.raw_width != 0 ? samples / columns : columns;
  if (columns * rows * (wide ? 2 : 1) != bytes.size()) {
    if (options.raw_width != 0)
      return bad_input("its ", bytes.size(), " bytes are not rows of ", columns, " samples of 16 bits");
    return bad_input("its ", bytes.size(),
                     " bytes are not a square of samples; give the length of a row with --raw-width");
  }
  Terrain terrain = {static_cast<std::uint32_t>(columns), static_cast<std::uint32_t>(rows)};
  COVEY_TRY(check_size(terrain.columns, terrain.rows));
  terrain.heights = raw_samples(bytes, wide, options.big_endian);
  if (roughness_of(terrain.heights) >
      kWrongOrderRoughness * roughness_of(raw_samples(bytes, wide, !options.big_endian))) {
    return bad_input("its samples are noise in this byte order, and hills in the other; read it ",
                     options.big_endian ? "without" : "with", " --big-endian");
  }
  return level_of(std::move(terrain), options);
}

Result<Level> parse_png(std::string_view bytes, const LevelOptions& options) {
  PngReader reader(bytes);
  if (!reader.read()) return bad_input("the PNG file is damaged: ", reader.fault.data());
  Terrain terrain = {png_get_image_width(reader.png, reader.info), png_get_image_height(reader.png, reader.info)};
  COVEY_TRY(check_size(terrain.columns, terrain.rows));
  const bool wide = png_get_bit_depth(reader.png, reader.info) == 16;
  const std::size_t channels = png_get_channels(reader.png, reader.info);
  for (std::size_t i = 0; i < std::size_t{terrain.columns} * terrain.rows; ++i) {
    terrain.heights.push_back(sample_at(reader.pixels.data(), i * channels, wide));
    for (std::size_t channel = 1; channel < channels; ++channel) {
      if (sample_at(reader.pixels.data(), i * channels + channel, wide) == terrain.heights.back()) continue;
      return bad_input("row ", i / terrain.columns + 1, ", column ", i % terrain.columns + 1,
                       ": the pixel has a colour, but a heightmap is grey");
    }
  }
  return level_of(std::move(terrain), options);
}

}  // namespace covey::levels
