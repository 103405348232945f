C     CONJUGATE GRADIENTS FOR A FIVE-POINT OPERATOR ON A SQUARE GRID,
C     STORED BY DIAGONALS. THE SIZE IS THE SIDE OF THE GRID.
#ifdef FULL
#define MSIZE 400
#else
#define MSIZE 12
#endif
      PROGRAM CG
      PARAMETER (M=MSIZE, N=M*M)
      DOUBLE PRECISION D(N), E(0:N), F(1-M:N), B(N), X(N)
      DOUBLE PRECISION R(N), P(1-M:N+M), Q(N)
      DO 10 I = 1, N
         D(I) = 4.1D0 + 0.01D0*MOD(I,7)
         E(I) = -MIN(MOD(I,M), 1)
         F(I) = -1.D0
         B(I) = 1.D0 + MOD(I,5)
   10 CONTINUE
CDIR$ NOINLINE
      CALL KERNEL(M, N, D, E, F, B, X, R, P, Q, 10)
      CALL SHOW(X, N)
      END
C
      SUBROUTINE KERNEL(M, N, D, E, F, B, X, R, P, Q, NITER)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION D(N), E(0:N), F(1-M:N), B(N), X(N)
      DIMENSION R(N), P(1-M:N+M), Q(N)
      RR = 0.D0
      DO 10 I = 1, N
         X(I) = 0.D0
         R(I) = B(I)
         P(I) = B(I)
         RR = RR + B(I)**2
   10 CONTINUE
      DO 60 ITER = 1, NITER
         DO 20 I = 1, N
   20    Q(I) = D(I)*P(I) + E(I-1)*P(I-1) + E(I)*P(I+1)
     &        + F(I-M)*P(I-M) + F(I)*P(I+M)
         PQ = 0.D0
         DO 30 I = 1, N
   30    PQ = PQ + P(I)*Q(I)
         ALPHA = RR/PQ
         OLD = RR
         RR = 0.D0
         DO 40 I = 1, N
            X(I) = X(I) + ALPHA*P(I)
            R(I) = R(I) - ALPHA*Q(I)
            RR = RR + R(I)**2
   40    CONTINUE
         DO 50 I = 1, N
   50    P(I) = R(I) + (RR/OLD)*P(I)
   60 CONTINUE
      RETURN
      END
C
C     THE MEAN AND THE LAST ELEMENT OF A RESULT.
      SUBROUTINE SHOW(X, N)
      DOUBLE PRECISION X(N), SUM
      SUM = 0.D0
      DO 10 I = 1, N
   10 SUM = SUM + ABS(X(I))
      WRITE (6,900) N, SUM/N, X(N)
      RETURN
  900 FORMAT (I8, 1P, 2E14.5)
      END
