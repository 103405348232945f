C     THE SINGULAR VALUE DECOMPOSITION OF GOLUB AND REINSCH: HOUSEHOLDER
C     REDUCTION TO TWO DIAGONALS, THEN QR STEPS WITH IMPLICIT SHIFTS.
#ifdef FULL
#define MSIZE 200
#else
#define MSIZE 12
#endif
      PROGRAM SVDCMP
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (N=MSIZE)
      DIMENSION A(N,N), U(N,N), V(N,N), D(N), E(N), H(N), X(N)
      CALL FILL(A, N, 3)
CDIR$ NOINLINE
      CALL KERNEL(A, N, U, D, V, E, H)
C     THE ORDER AND SIGNS ARE ARBITRARY, SO SHOW WHAT THEY CANNOT CHANGE:
C     THE FOURTH ROW OF THE MATRIX, REBUILT, WITH THE NUCLEAR NORM ADDED.
      DO 10 J = 1, N
         X(J) = 0.D0
      DO 10 K = 1, N
   10 X(J) = X(J) + U(4,K)*D(K)*V(J,K) + ABS(D(K))/N**2
      CALL SHOW(X, N)
      END
C
      SUBROUTINE KERNEL(A, N, U, D, V, E, H)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION A(N,N), U(N,N), V(N,N), D(N), E(N), H(N)
      DO 20 J = 1, N
         DO 10 I = 1, N
            U(I,J) = 0.D0
            V(I,J) = 0.D0
   10    CONTINUE
         U(J,J) = 1.D0
         V(J,J) = 1.D0
   20 CONTINUE
      DO 70 K = 1, N
         DO 30 I = K, N
   30    H(I) = A(I,K)
         CALL HOUSE(H, K, N, D(K))
         DO 50 J = K+1, N
            S = 0.D0
            DO 40 I = K, N
   40       S = S + H(I)*A(I,J)
            DO 45 I = K, N
   45       A(I,J) = A(I,J) - S*H(I)
   50    CONTINUE
         CALL REFLEC(U, N, 1, K, H)
         IF (K .EQ. N) GO TO 70
         DO 60 J = K+1, N
   60    H(J) = A(K,J)
         CALL HOUSE(H, K+1, N, E(K))
         CALL REFLEC(A, N, K+1, K+1, H)
         CALL REFLEC(V, N, 1, K+1, H)
   70 CONTINUE
      M = N
   80 IF (M .EQ. 1) RETURN
      DO 90 L = M, 2, -1
         IF (ABS(E(L-1)) .LE. 1.D-15*(ABS(D(L))+ABS(D(L-1)))) GO TO 100
   90 CONTINUE
  100 IF (L .EQ. M) THEN
         M = M - 1
      ELSE
         CALL QRSTEP(D, E, L, M, U, V, N)
      END IF
      GO TO 80
      END
C
C     TURNS H(K..N) INTO THE VECTOR OF A REFLECTION THAT TAKES IT TO TOP.
      SUBROUTINE HOUSE(H, K, N, TOP)
      DOUBLE PRECISION H(N), TOP, S
      S = 0.D0
      DO 10 I = K, N
   10 S = S + H(I)**2
      TOP = -SIGN(SQRT(S), H(K))
      IF (S .EQ. 0.D0) RETURN
      S = 1.D0/SQRT(S - TOP*H(K))
      H(K) = H(K) - TOP
      DO 20 I = K, N
   20 H(I) = S*H(I)
      RETURN
      END
C
C     REFLECTS COLUMNS K..N OF THE ROWS FROM I1 ON.
      SUBROUTINE REFLEC(A, N, I1, K, H)
      DOUBLE PRECISION A(N,N), H(N), S
      DO 30 I = I1, N
         S = 0.D0
         DO 10 J = K, N
   10    S = S + A(I,J)*H(J)
         DO 20 J = K, N
   20    A(I,J) = A(I,J) - S*H(J)
   30 CONTINUE
      RETURN
      END
C
C     CHASES A BULGE DOWN ROWS L..M, WITH WILKINSON'S SHIFT.
      SUBROUTINE QRSTEP(D, E, L, M, U, V, N)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION D(N), E(N), U(N,N), V(N,N)
      T11 = D(M-1)**2
      IF (M-1 .GT. L) T11 = T11 + E(M-2)**2
      T22 = D(M)**2 + E(M-1)**2
      T12 = D(M-1)*E(M-1)
      G = 0.5D0*(T11 - T22)
      Y = D(L)**2 - T22 + T12**2/(G + SIGN(SQRT(G*G + T12**2), G))
      Z = D(L)*E(L)
      DO 10 K = L, M-1
         R = SQRT(Y*Y + Z*Z)
         C = Y/R
         S = Z/R
         IF (K .GT. L) E(K-1) = R
         Y = C*D(K) + S*E(K)
         E(K) = C*E(K) - S*D(K)
         Z = S*D(K+1)
         D(K+1) = C*D(K+1)
         CALL ROTATE(V, N, K, C, S)
         D(K) = SQRT(Y*Y + Z*Z)
         C = Y/D(K)
         S = Z/D(K)
         Y = C*E(K) + S*D(K+1)
         D(K+1) = C*D(K+1) - S*E(K)
         IF (K .LT. M-1) THEN
            Z = S*E(K+1)
            E(K+1) = C*E(K+1)
         END IF
         CALL ROTATE(U, N, K, C, S)
   10 CONTINUE
      E(M-1) = Y
      RETURN
      END
C
      SUBROUTINE ROTATE(A, N, K, C, S)
      DOUBLE PRECISION A(N,N), C, S, T
      DO 10 I = 1, N
         T = C*A(I,K) + S*A(I,K+1)
         A(I,K+1) = C*A(I,K+1) - S*A(I,K)
         A(I,K) = T
   10 CONTINUE
      RETURN
      END
C
C     A MATRIX THAT IS WELL CONDITIONED, WITH ITS LARGE ENTRIES OFF THE
C     DIAGONAL IF ISHIFT IS NOT 0.
      SUBROUTINE FILL(A, N, ISHIFT)
      DOUBLE PRECISION A(N,N)
      DO 20 J = 1, N
         DO 10 I = 1, N
   10    A(I,J) = (MOD(I*(J+3) + 7*J, 101) - 50)/(25.D0*N)
         A(MOD(J+ISHIFT-1,N)+1,J) = 3.D0 + DBLE(J)/N
   20 CONTINUE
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
