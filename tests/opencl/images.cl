// Reads, writes and queries of images of each shape, with samplers from constants and from the host.
const sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
const sampler_t smooth = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR;

static int2 here(void) { return (int2)(get_global_id(0), get_global_id(1)); }

float4 fetch(read_only image2d_t image, sampler_t sampler, int2 at) { return read_imagef(image, sampler, at); }

kernel void floats(read_only image2d_t float_in, write_only image2d_t float_out, sampler_t clamped) {
    float2 at = convert_float2(here());
    float4 sum = fetch(float_in, nearest, here() + (int2)(1, -1)) + 2 * read_imagef(float_in, here());
    sum += read_imagef(float_in, clamped, at - 2.5f) + read_imagef(float_in, smooth, at / 4);
    write_imagef(float_out, here(), sum);
}

// The sums saturate, and one has its top bit set.
kernel void integers(read_only image2d_t uchar_in, write_only image2d_t uchar_out, read_only image2d_t char_in,
                     write_only image2d_t char_out) {
    uint4 sum = read_imageui(uchar_in, nearest, here()) + read_imageui(uchar_in, here().yx & 3);
    write_imageui(uchar_out, here(), sum + (uint4)(0, 0, 0x80000000, 0));
    write_imagei(char_out, here(), read_imagei(char_in, nearest, here()) - read_imagei(char_in, here().yx & 3));
}

kernel void shapes(read_only image3d_t float_volume, read_only image2d_array_t float_layers,
                   read_only image1d_t float_line, global float4 *sums) {
    int4 at = (int4)(here(), 1, 0);
    sums[at.y * 8 + at.x] = read_imagef(float_volume, nearest, at) + read_imagef(float_layers, at) +
                            read_imagef(float_line, nearest, at.x);
}

kernel void queries(read_only image3d_t float_volume, read_only image2d_array_t char_layers,
                    write_only image2d_t uchar_plane, global int4 *facts) {
    if (any(here() != 0))
        return;
    facts[0] = get_image_dim(float_volume);
    facts[1] = (int4)(get_image_dim(uchar_plane), get_image_height(char_layers), (int)get_image_array_size(char_layers));
    facts[2] = (int4)(get_image_channel_order(uchar_plane), get_image_channel_data_type(char_layers),
                      get_image_depth(float_volume), get_image_width(uchar_plane));
}
