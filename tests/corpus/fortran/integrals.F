C     TRANSFORMATION OF TWO-ELECTRON INTEGRALS FROM ATOMIC TO MOLECULAR
C     ORBITALS, AND THE SECOND-ORDER ENERGY. TRIANGLES ARE PACKED.
C     NEEDS: TRIANGULAR INDUCTION VARIABLES, ARRAY PRIVATIZATION ACROSS
C     CALLS, CONSTANTS AND RELATIONS FROM CALLERS.
#ifdef FULL
#define MBASIS 32
#else
#define MBASIS 7
#endif
      PROGRAM MOINTS
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MAXB=MBASIS, MAXP=MAXB*(MAXB+1)/2)
      COMMON /BIG/ AO(MAXP*MAXP), HALF(MAXP*MAXP)
      COMMON /ORBS/ C(MAXB*MAXB), EPS(MAXB), CENTER(MAXB), ZETA(MAXB)
      COMMON /SIZES/ NB, NP, NOCC, IA(MAXB)
      NB = MAXB
      NP = NB*(NB+1)/2
      NOCC = NB/3
      DO 10 I = 1, NB
   10 IA(I) = I*(I-1)/2
      CALL BASIS
      CALL VECTRS(C, NB)
      CALL GENINT(AO)
      CALL NORMS(AO, NP*NP, 'ATOMIC   ')
      CALL PASS1(AO, HALF, C, NB, NP)
      CALL NORMS(HALF, NP*NP, 'HALF     ')
      CALL PASS2(HALF, AO, C, NB, NP)
      CALL NORMS(AO, NP*(NP+1)/2, 'MOLECULAR')
      CALL MP2(AO, EPS, E2)
      WRITE (6,900) NB, NOCC, E2
      STOP
  900 FORMAT (I4, ' ORBITALS,', I3, ' OCCUPIED:  E(2) =', 1PE14.6)
      END
C
C     S-TYPE GAUSSIANS ALONG A LINE.
      SUBROUTINE BASIS
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MAXB=MBASIS)
      COMMON /ORBS/ C(MAXB*MAXB), EPS(MAXB), CENTER(MAXB), ZETA(MAXB)
      COMMON /SIZES/ NB, NP, NOCC, IA(MAXB)
      DO 10 I = 1, NB
         CENTER(I) = 0.35D0*((I-1)/2)
         ZETA(I) = 0.4D0 + 0.9D0*MOD(I,2)
         EPS(I) = 0.11D0*(I-NOCC) - 0.3D0
         IF (I .GT. NOCC) EPS(I) = EPS(I) + 0.5D0
   10 CONTINUE
      RETURN
      END
C
C     THE ORBITALS OF A PARTICLE IN A BOX.
      SUBROUTINE VECTRS(C, N)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION C(N,N)
      ANGLE = 4.D0*ATAN(1.D0)/(N+1)
      SCALE = SQRT(2.D0/(N+1))
      DO 10 J = 1, N
      DO 10 I = 1, N
   10 C(I,J) = SCALE*SIN(ANGLE*I*J)
      RETURN
      END
C
C     INTEGRALS IN THE OHNO APPROXIMATION, OVER PAIRS OF PAIRS.
      SUBROUTINE GENINT(AO)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MAXB=MBASIS, MAXP=MAXB*(MAXB+1)/2)
      DIMENSION AO(*)
      COMMON /ORBS/ C(MAXB*MAXB), EPS(MAXB), CENTER(MAXB), ZETA(MAXB)
      COMMON /SIZES/ NB, NP, NOCC, IA(MAXB)
      COMMON /PAIRS/ OVER(MAXP), WHERE(MAXP), WIDTH(MAXP)
      IJ = 0
      DO 20 I = 1, NB
         DO 10 J = 1, I
            IJ = IJ + 1
            P = ZETA(I) + ZETA(J)
            R = CENTER(I) - CENTER(J)
            OVER(IJ) = EXP(-ZETA(I)*ZETA(J)*R*R/P)/P
            WHERE(IJ) = (ZETA(I)*CENTER(I) + ZETA(J)*CENTER(J))/P
            WIDTH(IJ) = 1.D0/P
   10    CONTINUE
   20 CONTINUE
      N = 0
      DO 40 KL = 1, NP
         DO 30 IJ = 1, NP
            N = N + 1
            R = WHERE(IJ) - WHERE(KL)
            AO(N) = OVER(IJ)*OVER(KL)/SQRT(R*R + WIDTH(IJ) + WIDTH(KL))
   30    CONTINUE
   40 CONTINUE
      RETURN
      END
C
C     (PQ/RS) TO (IJ/RS), ONE RS AT A TIME. THE RESULT IS TRANSPOSED.
      SUBROUTINE PASS1(AO, HALF, C, N, NPAIR)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MAXB=MBASIS)
      DIMENSION AO(*), HALF(*), C(N,N)
      COMMON /WORK/ SQ(MAXB*MAXB), TMP(MAXB*MAXB), ROW(MAXB)
      MRS = 0
      IN = 1
      DO 40 MR = 1, N
      DO 40 MS = 1, MR
         MRS = MRS + 1
         CALL EXPAND(AO(IN), SQ, N)
         CALL MXM(SQ, C, TMP, N, N)
         IOUT = MRS
         DO 30 I = 1, N
            CALL BACK(TMP(1+(I-1)*N), C, ROW, N, I)
            DO 20 J = 1, I
               HALF(IOUT) = ROW(J)
               IOUT = IOUT + NPAIR
   20       CONTINUE
   30    CONTINUE
         IN = IN + NPAIR
   40 CONTINUE
      RETURN
      END
C
C     (IJ/RS) TO (IJ/KL). ONLY KL UP TO IJ IS KEPT.
      SUBROUTINE PASS2(HALF, XMO, C, N, NPAIR)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MAXB=MBASIS)
      DIMENSION HALF(NPAIR,*), XMO(*), C(N,N)
      COMMON /WORK/ SQ(MAXB*MAXB), TMP(MAXB*MAXB), ROW(MAXB)
      MIJ = 0
      DO 40 I = 1, N
      DO 40 J = 1, I
         MIJ = MIJ + 1
         CALL EXPAND(HALF(1,MIJ), SQ, N)
         CALL MXM(SQ, C, TMP, N, I)
         IOUT = MIJ*(MIJ-1)/2
         DO 30 K = 1, I
            LMAX = K
            IF (K .EQ. I) LMAX = J
            CALL BACK(TMP(1+(K-1)*N), C, ROW, N, LMAX)
            DO 20 L = 1, LMAX
               IOUT = IOUT + 1
               XMO(IOUT) = ROW(L)
   20       CONTINUE
   30    CONTINUE
   40 CONTINUE
      RETURN
      END
C
      SUBROUTINE EXPAND(TRI, SQ, N)
      DOUBLE PRECISION TRI(*), SQ(N,N)
      IJ = 0
      DO 10 I = 1, N
      DO 10 J = 1, I
         IJ = IJ + 1
         SQ(I,J) = TRI(IJ)
         SQ(J,I) = TRI(IJ)
   10 CONTINUE
      RETURN
      END
C
      SUBROUTINE MXM(A, B, C, N, M)
      DOUBLE PRECISION A(N,N), B(N,M), C(N,M)
      DO 30 J = 1, M
         DO 10 I = 1, N
   10    C(I,J) = 0.D0
         DO 20 K = 1, N
         DO 20 I = 1, N
   20    C(I,J) = C(I,J) + A(I,K)*B(K,J)
   30 CONTINUE
      RETURN
      END
C
      SUBROUTINE BACK(V, C, ROW, N, M)
      DOUBLE PRECISION V(N), C(N,M), ROW(M)
      DO 10 J = 1, M
   10 ROW(J) = 0.D0
      DO 20 K = 1, N
      DO 20 J = 1, M
   20 ROW(J) = ROW(J) + V(K)*C(K,J)
      RETURN
      END
C
      SUBROUTINE MP2(XMO, EPS, E2)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MAXB=MBASIS)
      DIMENSION XMO(*), EPS(*)
      COMMON /SIZES/ NB, NP, NOCC, IA(MAXB)
      INDEX(M,N) = MAX(M,N)*(MAX(M,N)-1)/2 + MIN(M,N)
      E2 = 0.D0
      DO 20 I = 1, NOCC
      DO 20 J = 1, NOCC
         DO 10 K = NOCC+1, NB
         DO 10 L = NOCC+1, NB
            DIRECT = XMO(INDEX(IA(K)+I, IA(L)+J))
            EXCH = XMO(INDEX(IA(L)+I, IA(K)+J))
            E2 = E2 + DIRECT*(2.D0*DIRECT - EXCH)
     &              / (EPS(I) + EPS(J) - EPS(K) - EPS(L))
   10    CONTINUE
   20 CONTINUE
      RETURN
      END
C
      SUBROUTINE NORMS(A, N, LABEL)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION A(N)
      CHARACTER*9 LABEL
      SUMSQ = 0.D0
      BIG = 0.D0
      DO 10 I = 1, N
         SUMSQ = SUMSQ + A(I)**2
         IF (ABS(A(I)) .GT. BIG) BIG = ABS(A(I))
   10 CONTINUE
      WRITE (6,900) LABEL, N, SQRT(SUMSQ), BIG
      RETURN
  900 FORMAT (1X, A, I9, ' INTEGRALS, NORM', 1PE14.6, ', MAX', E14.6)
      END
