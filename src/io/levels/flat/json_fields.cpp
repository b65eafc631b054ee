#include "io/levels/flat/json_fields.hpp"

#include "io/levels/text.hpp"

namespace covey::levels {
namespace {

// A first pass, which builds nothing.
class Checker : public nlohmann::json_sax<Json> {
 public:
  std::string fault;

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
  bool string(string_t& /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool key(string_t& /*value*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return ++depth_ <= kMaxNesting; }
  bool start_array(std::size_t /*size*/) override { return ++depth_ <= kMaxNesting; }
  bool end_object() override { return --depth_ >= 0; }
  bool end_array() override { return --depth_ >= 0; }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& error) override {
    constexpr std::size_t kMostShown = 200;
    const std::string_view message = error.what();
    fault = message.substr(message.find("] ") + 2, kMostShown);
    return false;
  }

 private:
  int depth_ = 0;
};

}  // namespace

Result<Json> parse_json(std::string_view text) {
  Checker checker;
  if (Json::sax_parse(text, &checker, Json::input_format_t::json, true, true))
    return Json::parse(text, nullptr, false, true);
  if (checker.fault.empty()) return bad_input("the JSON is nested more than ", kMaxNesting, " deep");
  return bad_input(checker.fault);
}

const Json& member(const Json& object, const char* key) {
  static const Json none;
  const auto found = object.find(key);
  return found == object.end() ? none : *found;
}

std::string_view text_of(const Json& object, const char* key) {
  const Json& value = member(object, key);
  return value.is_string() ? std::string_view(value.get_ref<const std::string&>()) : std::string_view();
}

std::string shown(const Json& value) {
  if (value.is_string()) return in_quotes(value.get_ref<const std::string&>());
  if (value.is_structured()) return value.is_array() ? "a list" : "an object";
  return value.dump();
}

void Fields::refuse(const char* key, const Json& value, const char* wanted) {
  if (!error_ && !value.is_null()) error_ = bad_input(key, " is ", shown(value), ", but must be ", wanted);
}

double Fields::number(const Json& object, const char* key, double fallback) {
  const Json& value = member(object, key);
  if (value.is_number()) return value.get<double>();
  refuse(key, value, "a number");
  return fallback;
}

std::uint32_t Fields::count(const Json& object, const char* key, std::uint32_t fallback) {
  const double value = number(object, key, fallback);
  if (value >= 0 && value <= UINT32_MAX && value == std::floor(value)) return static_cast<std::uint32_t>(value);
  refuse(key, member(object, key), "a whole number from 0 to 4294967295");
  return fallback;
}

const Json& Fields::list(const Json& object, const char* key) {
  static const Json none = Json::array();
  const Json& value = member(object, key);
  if (value.is_array()) return value;
  refuse(key, value, "a list");
  return none;
}

}  // namespace covey::levels
