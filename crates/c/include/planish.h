/* planish's C interface: link with -lplanish_c. Generated from src/native.rs; do not edit. */

#ifndef PLANISH_H
#define PLANISH_H

#include <stddef.h>
#include <stdint.h>

/**
 * How a call ended.
 */
typedef enum PlanishStatus {
  PLANISH_STATUS_OK = 0,
  /**
   * The input breaks its format's rules.
   */
  PLANISH_STATUS_INVALID = 1,
  /**
   * The input is valid, but planish or the output format cannot express it.
   */
  PLANISH_STATUS_UNSUPPORTED = 2,
  /**
   * The input is past a limit.
   */
  PLANISH_STATUS_TOO_LARGE = 3,
  /**
   * `planish_check` found something.
   */
  PLANISH_STATUS_FOUND = 4,
  /**
   * The format or an option is not valid.
   */
  PLANISH_STATUS_BAD_OPTION = 5,
  /**
   * A fault in planish.
   */
  PLANISH_STATUS_INTERNAL = 6,
} PlanishStatus;

/**
 * What a call gives. It is never null, and belongs to the caller until `planish_free`.
 */
typedef struct PlanishResult {
  enum PlanishStatus status;
  /**
   * The translated module, or one line for each finding. A zero byte follows, which `size` does not count.
   */
  const uint8_t *data;
  size_t size;
  /**
   * The error, with its file and place; empty if there is none.
   */
  const char *message;
  /**
   * The error's line in a text input, or 0.
   */
  uint32_t line;
  /**
   * The error's offset in a binary input, in 32-bit words, or 0.
   */
  uint32_t word;
} PlanishResult;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Translates the `size` bytes at `module`, LLVM IR or SPIR-V, to `format`: "ll", "bc", "spv", "spvasm", "spt" or "cl".
 *
 * Messages call the module `name`, which may be null. `options` is null, or a list that ends in a null. Each entry is
 * an option of `planish translate` without its dashes, such as "target=nvidia", "spec=7=1.5" or "quiet-traps";
 * "profile=" takes the text of a target profile.
 */
struct PlanishResult *planish_translate(const char *name,
                                        const uint8_t *module,
                                        size_t size,
                                        const char *format,
                                        const char *const *options);

/**
 * Verifies a module, and lists what the options' target mishandles and what their passes would remove.
 * The arguments are those of `planish_translate`.
 */
struct PlanishResult *planish_check(const char *name,
                                    const uint8_t *module,
                                    size_t size,
                                    const char *const *options);

/**
 * Frees a result and all that it points to. Null is allowed.
 */
void planish_free(struct PlanishResult *result);

/**
 * The library's version, such as "0.1.0".
 */
const char *planish_version(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* PLANISH_H */
