C     GAUSS-JORDAN ELIMINATION WITH FULL PIVOTING. THE MATRIX BECOMES ITS
C     INVERSE, AND THE RIGHT-HAND SIDE THE SOLUTION.
#ifdef FULL
#define MSIZE 600
#else
#define MSIZE 20
#endif
      PROGRAM GAUSSJ
      PARAMETER (N=MSIZE)
      DOUBLE PRECISION A(N,N), B(N)
      INTEGER IROWS(N), ICOLS(N)
      LOGICAL USED(N)
      CALL FILL(A, N, 3)
      DO 10 I = 1, N
   10 B(I) = 1.D0 + MOD(I,5)
CDIR$ NOINLINE
      CALL KERNEL(A, N, B, IROWS, ICOLS, USED)
      CALL SHOW(A, N*N)
      CALL SHOW(B, N)
      END
C
      SUBROUTINE KERNEL(A, N, B, IROWS, ICOLS, USED)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION A(N,N), B(N), IROWS(N), ICOLS(N)
      LOGICAL USED(N)
      DO 10 I = 1, N
   10 USED(I) = .FALSE.
      DO 80 ISTEP = 1, N
         BIG = -1.D0
         DO 30 I = 1, N
            IF (USED(I)) GO TO 30
            DO 20 J = 1, N
               IF (.NOT. USED(J) .AND. ABS(A(I,J)) .GT. BIG) THEN
                  BIG = ABS(A(I,J))
                  IR = I
                  IC = J
               END IF
   20       CONTINUE
   30    CONTINUE
         USED(IC) = .TRUE.
         IROWS(ISTEP) = IR
         ICOLS(ISTEP) = IC
         IF (IR .NE. IC) THEN
            DO 40 J = 1, N
               T = A(IR,J)
               A(IR,J) = A(IC,J)
               A(IC,J) = T
   40       CONTINUE
            T = B(IR)
            B(IR) = B(IC)
            B(IC) = T
         END IF
         T = 1.D0/A(IC,IC)
         A(IC,IC) = 1.D0
         DO 50 J = 1, N
   50    A(IC,J) = T*A(IC,J)
         B(IC) = T*B(IC)
         DO 70 I = 1, N
            IF (I .EQ. IC) GO TO 70
            T = A(I,IC)
            A(I,IC) = 0.D0
            DO 60 J = 1, N
   60       A(I,J) = A(I,J) - T*A(IC,J)
            B(I) = B(I) - T*B(IC)
   70    CONTINUE
   80 CONTINUE
      DO 100 ISTEP = N, 1, -1
         IF (IROWS(ISTEP) .EQ. ICOLS(ISTEP)) GO TO 100
         DO 90 I = 1, N
            T = A(I,IROWS(ISTEP))
            A(I,IROWS(ISTEP)) = A(I,ICOLS(ISTEP))
            A(I,ICOLS(ISTEP)) = T
   90    CONTINUE
  100 CONTINUE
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
