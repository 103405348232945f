#include <stdio.h>
#include <stdlib.h>
#include <math.h>
#define K __attribute__((noinline))
int N, M; int *gi; 
struct img { int w,h; unsigned char *p; };
struct grid { int nx, ny; double dx; double *u, *v; };
K void kernel_mm(int n,double**A,double**B,double**C){for(int i=0;i<n;i++)for(int j=0;j<n;j++){C[i][j]=0;for(int k=0;k<n;k++)C[i][j]+=A[i][k]*B[k][j];}}
K void kernel_mv(int n,double**A,double*x,double*y){for(int i=0;i<n;i++){double s=0;for(int k=0;k<n;k++)s+=A[i][k]*x[k];y[i]=s;}}
K void kernel_bright(struct img*m,struct img*o,int d){for(int y=0;y<m->h;y++)for(int x=0;x<m->w;x++){int v=m->p[y*m->w+x]+d;o->p[y*o->w+x]=v>255?255:v;}}
K void kernel_glob(int*a,int*b){for(int i=0;i<N;i++)a[i]=b[i]*3+M;}
K double kernel_jac(struct grid*g){double e=0;for(int j=1;j<g->ny-1;j++)for(int i=1;i<g->nx-1;i++){int c=j*g->nx+i;g->v[c]=0.25*(g->u[c-1]+g->u[c+1]+g->u[c-g->nx]+g->u[c+g->nx])*g->dx;e=fmax(e,fabs(g->v[c]-g->u[c]));}return e;}
K long kernel_sum2(unsigned n,unsigned m,const int*a){long s=0;for(unsigned i=0;i<n;i++)for(unsigned j=0;j<m;j++)s+=a[i*m+j];return s;}
K void kernel_walk(double*d,const double*s,int n,int m){for(int i=0;i<n;i++)for(int j=0;j<m;j++)*d++=2**s++;}
K void kernel_ptr(float*p,float*e,const float*q){while(p!=e)*p++ +=*q++;}
K void kernel_down(size_t n,double*a,const double*b){while(n--)a[n]=b[n]+1;}
K void kernel_tr(int n,double*a,const double*b){for(int i=0;i<n;i++)for(int j=0;j<n;j++)a[j*n+i]=b[i*n+j];}
K void kernel_inc(int n,double al,double*x,int ix,double*y,int iy){int a=0,b=0;for(int i=0;i<n;i++){y[b]+=al*x[a];a+=ix;b+=iy;}}
K void kernel_tmp(int n,int m,double*a){double t[512];for(int i=0;i<n;i++){for(int j=0;j<m;j++)t[j]=a[i*m+j]*a[i*m+j];for(int j=1;j<m-1;j++)a[i*m+j]=t[j-1]+t[j+1];}}
K void kernel_hist(int n,const unsigned char*p,int*h){for(int i=0;i<n;i++)h[p[i]]++;}
K void kernel_colsum(int n,int m,const int*a,int*s){for(int i=0;i<n;i++)for(int j=0;j<m;j++)s[j]+=a[i*m+j];}
void *volatile sink; 
static void*mk(size_t n){sink=calloc(n,1);return sink;}
int main(int c,char**v){int n=127+c;double**A=mk(n*8),**B=mk(n*8),**C=mk(n*8);for(int i=0;i<n;i++){A[i]=mk(n*8);B[i]=mk(n*8);C[i]=mk(n*8);for(int j=0;j<n;j++)A[i][j]=i-j,B[i][j]=i%5+j;}
 kernel_mm(n,A,B,C);double*y=mk(n*8);kernel_mv(n,C,A[3],y);printf("%g %g\n",C[9][7],y[5]);
 struct img a={2*n,2*n,mk(4*n*n)},b={2*n,2*n,mk(4*n*n)};for(int i=0;i<4*n*n;i++)a.p[i]=i*7;sink=&a;kernel_bright(sink,&b,c+9);printf("%d\n",b.p[999]);
 sink=&N;sink=&M;N=n*n*4;M=c;int*p=mk(N*4),*q=mk(N*4);for(int i=0;i<N;i++)q[i]=i;kernel_glob(p,q);printf("%d %ld\n",p[77],kernel_sum2(2*n,2*n,p));
 struct grid g={2*n,2*n,c,mk(32*n*n),mk(32*n*n)};for(int i=0;i<N;i++)g.u[i]=i%17;printf("%g\n",kernel_jac(&g));
 kernel_walk(g.u,g.v,2*n,2*n);kernel_down(N,g.v,g.u);kernel_tr(2*n-1,g.u,g.v);kernel_inc(N,2,g.u,c,g.v,c);kernel_tmp(2*n,2*n,g.v);float*f=mk(N*4),*h=mk(N*4);h[5]=c;kernel_ptr(f,f+N,h);
 int*H=mk(1024);kernel_hist(N,a.p,H);kernel_colsum(2*n,2*n,p,q);printf("%g %g %d %d\n",g.v[1000],f[5],H[7],q[3]);}
