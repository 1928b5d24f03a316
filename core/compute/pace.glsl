// Plain arithmetic, by which a device's speed is measured.

layout(binding = 0) buffer Sink { double sink; };

uniform int rounds; // of 16 operations

void spin() {
    dvec4 x = dvec4(thread, 1, 2, 3);
    for (int i = 0; i < rounds; ++i) {
        x = fma(x, dvec4(0.5LF), x.yzwx);
        x = fma(x, dvec4(-0.5LF), x.zwxy);
        x = fma(x, dvec4(0.25LF), x.wxyz);
        x = fma(x, dvec4(-0.25LF), x.yzwx);
    }
    if (x.x + x.y + x.z + x.w == 0.1LF) // or the compiler would drop it all
        sink = 1;
}
