__global__ __launch_bounds__(256, 1)
void original(float4 *x) {
  float4 *row = x + 32 * threadIdx.x;
  float4 kept[32], sum = 0;
  for (int i = 0; i < 32; i++) {
    kept[i] = row[i];
    sum += kept[i] * kept[i];
  }
  float r = rsqrtf(
      sum.x + sum.y + sum.z + sum.w);
  for (int i = 0; i < 32; i++)
    row[i] = kept[i] * r;
}

__global__ __launch_bounds__(256, 1)
void one_sum(float4 *x) {
  float4 *row = x + 32 * threadIdx.x;
  float4 kept[32]; float sum = 0;
  for (int i = 0; i < 32; i++) {
    kept[i] = row[i];
    for (int j = 0; j < 4; j++)
      sum += kept[i][j] * kept[i][j];
  }
  float r = rsqrtf(sum);
  for (int i = 0; i < 32; i++)
    row[i] = kept[i] * r;
}

__global__ __launch_bounds__(256, 4)
void forced(float4 *x) {
  float4 *row = x + 32 * threadIdx.x;
  float4 kept[32], sum = 0;
  for (int i = 0; i < 32; i++) {
    kept[i] = row[i];
    sum += kept[i] * kept[i];
  }
  float r = rsqrtf(
      sum.x + sum.y + sum.z + sum.w);
  for (int i = 0; i < 32; i++)
    row[i] = kept[i] * r;
}

__global__ __launch_bounds__(256, 1)
void read_twice(float4 *x) {
  float4 *row = x + 32 * threadIdx.x;
  float4 kept[24], sum = 0;
  #pragma nounroll
  for (int i = 24; i < 32; i++)
    sum += row[i] * row[i];
  for (int i = 0; i < 24; i++) {
    kept[i] = row[i];
    sum += kept[i] * kept[i];
  }
  float r = rsqrtf(
      sum.x + sum.y + sum.z + sum.w);
  for (int i = 0; i < 24; i++)
    row[i] = kept[i] * r;
  #pragma nounroll
  for (int i = 24; i < 32; i++)
    row[i] *= r;
}
