__global__ void blend(
    float *x, float *y,
    float *z) {
  unsigned i = threadIdx.x;
  float a = x[i];
  float b = y[i];
  float c = z[i];
  float ab = a * b;
  x[i] = ab + c;
}

__global__ void scale(
    float *x, int n, int m) {
  unsigned i = threadIdx.x;
  int area = n * m;
  float a = x[i];
  x[i] = a * area;
}
