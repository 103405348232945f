C     TWO-DIMENSIONAL OCEAN TURBULENCE ON A BETA PLANE, BY THE PSEUDO-
C     SPECTRAL METHOD. ALL FIELDS ARE ONE-DIMENSIONAL ARRAYS.
C     NEEDS: RUN-TIME TESTS OF LINEARIZED SUBSCRIPTS, GEOMETRIC
C     INDUCTION VARIABLES, ARRAY PRIVATIZATION, REDUCTIONS INTO ARRAYS.
#ifdef FULL
#define MLOG 7
#define MSTEP 3
#else
#define MLOG 4
#define MSTEP 2
#endif
      PROGRAM OCEAN
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MAXN=2**MLOG, MAXA=(MAXN+1)*MAXN)
      COMMON /STATE/ QR(MAXA), QI(MAXA), OLDR(MAXA), OLDI(MAXA)
      COMMON /WORK/ AR(MAXA), AI(MAXA), BR(MAXA), BI(MAXA)
      COMMON /GRID/ DT, BETA, VISC, WAVE(MAXN), N, LD, LOGN
      LOGN = MLOG
      N = 2**LOGN
      LD = N + 1
      DT = 0.01D0
      BETA = 2.D0
      VISC = 1.D-4
      CALL TABLES
      CALL START(QR, QI)
      CALL FFT2(QR, QI, -1)
      DO 10 ISTEP = 1, MSTEP
         CALL DERIVS(QR, QI, AR, AI, BR, BI)
         CALL FFT2(AR, AI, 1)
         CALL FFT2(BR, BI, 1)
         CALL JACOB(AR, AI, BR, BI, UMAX)
         CALL FFT2(AR, AI, -1)
         CALL ADVANC(AR, AI, ISTEP)
         CALL SPECTR(QR, QI, ISTEP, UMAX)
   10 CONTINUE
      STOP
      END
C
      SUBROUTINE TABLES
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MAXN=2**MLOG)
      COMPLEX*16 W, ROOT, TWID
      COMMON /GRID/ DT, BETA, VISC, WAVE(MAXN), N, LD, LOGN
      COMMON /TRIGS/ TWID(MAXN), IREV(MAXN)
      ANGLE = 8.D0*ATAN(1.D0)/N
      ROOT = DCMPLX(COS(ANGLE), SIN(ANGLE))
      W = (1.D0, 0.D0)
      DO 10 I = 1, N
         TWID(I) = W
         W = W*ROOT
         WAVE(I) = I - 1
         IF (I .GT. N/2) WAVE(I) = I - 1 - N
   10 CONTINUE
      DO 30 I = 1, N
         K = I - 1
         M = 0
         DO 20 L = 1, LOGN
            M = 2*M + MOD(K,2)
            K = K/2
   20    CONTINUE
         IREV(I) = M
   30 CONTINUE
      RETURN
      END
C
C     A JET THAT DECAYS FROM THE COAST, AND TWO EDDIES.
      SUBROUTINE START(QR, QI)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MAXN=2**MLOG)
      DIMENSION QR(*), QI(*)
      COMMON /GRID/ DT, BETA, VISC, WAVE(MAXN), N, LD, LOGN
      H = 1.D0/N
      DECAY = 1.D0 - 4.D0*H
      AMP = 3.D0
      DO 20 J = 1, N
         Y = J*H
         DO 10 I = 1, N
            X = I*H
            R1 = (X-0.3D0)**2 + (Y-0.5D0)**2
            R2 = (X-0.7D0)**2 + (Y-0.4D0)**2
            QR(I+(J-1)*LD) = AMP*Y*(1.D0-Y) + 1.D0/(0.2D0 + 40.D0*R1)
     &                     - 1.D0/(0.25D0 + 60.D0*R2)
            QI(I+(J-1)*LD) = 0.D0
   10    CONTINUE
         AMP = AMP*DECAY
   20 CONTINUE
      RETURN
      END
C
      SUBROUTINE FFT2(AR, AI, ISIGN)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MAXN=2**MLOG)
      DIMENSION AR(*), AI(*)
      COMMON /GRID/ DT, BETA, VISC, WAVE(MAXN), N, LD, LOGN
      CALL FFTMLT(AR, AI, 1, LD, N, N, LOGN, ISIGN)
      CALL FFTMLT(AR, AI, LD, 1, N, N, LOGN, ISIGN)
      IF (ISIGN .GT. 0) RETURN
      SCALE = 1.D0/(N*N)
      DO 10 J = 0, N-1
      DO 10 I = 1, N
         AR(I+J*LD) = SCALE*AR(I+J*LD)
         AI(I+J*LD) = SCALE*AI(I+J*LD)
   10 CONTINUE
      RETURN
      END
C
C     LOT TRANSFORMS OF LENGTH N. INC SEPARATES THE ELEMENTS OF ONE,
C     AND JUMP THE STARTS OF TWO.
      SUBROUTINE FFTMLT(AR, AI, INC, JUMP, N, LOT, LOGN, ISIGN)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MAXN=2**MLOG)
      DIMENSION AR(*), AI(*), TR(MAXN), TI(MAXN)
      COMPLEX*16 TWID
      COMMON /TRIGS/ TWID(MAXN), IREV(MAXN)
      DO 30 L = 1, LOT
         IBASE = 1 + (L-1)*JUMP
         DO 10 I = 1, N
            TR(I) = AR(IBASE+IREV(I)*INC)
            TI(I) = AI(IBASE+IREV(I)*INC)
   10    CONTINUE
         DO 20 I = 1, N
            AR(IBASE+(I-1)*INC) = TR(I)
            AI(IBASE+(I-1)*INC) = TI(I)
   20    CONTINUE
   30 CONTINUE
      LA = 1
      DO 70 IPASS = 1, LOGN
         NGROUP = N/(2*LA)
         DO 60 K = 0, LA-1
            WR = DBLE(TWID(1+K*NGROUP))
            WI = ISIGN*DIMAG(TWID(1+K*NGROUP))
            DO 50 M = 0, NGROUP-1
               IA = 1 + (K + 2*LA*M)*INC
               IB = IA + LA*INC
               DO 40 L = 1, LOT
                  XR = WR*AR(IB) - WI*AI(IB)
                  XI = WR*AI(IB) + WI*AR(IB)
                  AR(IB) = AR(IA) - XR
                  AI(IB) = AI(IA) - XI
                  AR(IA) = AR(IA) + XR
                  AI(IA) = AI(IA) + XI
                  IA = IA + JUMP
                  IB = IB + JUMP
   40          CONTINUE
   50       CONTINUE
   60    CONTINUE
         LA = 2*LA
   70 CONTINUE
      RETURN
      END
C
C     A GETS U + IV, AND B THE GRADIENT OF THE VORTICITY LIKEWISE.
      SUBROUTINE DERIVS(QR, QI, AR, AI, BR, BI)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MAXN=2**MLOG)
      DIMENSION QR(*), QI(*), AR(*), AI(*), BR(*), BI(*)
      COMMON /GRID/ DT, BETA, VISC, WAVE(MAXN), N, LD, LOGN
      DO 10 J = 1, N
      DO 10 I = 1, N
         IJ = I + (J-1)*LD
         G = 1.D0/(1.D0 + WAVE(I)**2 + WAVE(J)**2)
         AR(IJ) = G*(WAVE(I)*QR(IJ) - WAVE(J)*QI(IJ))
         AI(IJ) = G*(WAVE(I)*QI(IJ) + WAVE(J)*QR(IJ))
         BR(IJ) = -WAVE(I)*QI(IJ) - WAVE(J)*QR(IJ)
         BI(IJ) = WAVE(I)*QR(IJ) - WAVE(J)*QI(IJ)
   10 CONTINUE
      RETURN
      END
C
      SUBROUTINE JACOB(U, V, QX, QY, UMAX)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MAXN=2**MLOG)
      DIMENSION U(*), V(*), QX(*), QY(*)
      COMMON /GRID/ DT, BETA, VISC, WAVE(MAXN), N, LD, LOGN
      UMAX = 0.D0
      IJ = 0
      DO 20 J = 1, N
         DO 10 I = 1, N
            IJ = IJ + 1
            UMAX = MAX(UMAX, ABS(U(IJ)) + ABS(V(IJ)))
            U(IJ) = -U(IJ)*QX(IJ) - V(IJ)*(QY(IJ) + BETA)
            V(IJ) = 0.D0
   10    CONTINUE
         IJ = IJ + LD - N
   20 CONTINUE
      RETURN
      END
C
C     ADAMS-BASHFORTH, WITH THE TOP THIRD OF THE WAVES REMOVED.
      SUBROUTINE ADVANC(FR, FI, ISTEP)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MAXN=2**MLOG, MAXA=(MAXN+1)*MAXN)
      DIMENSION FR(*), FI(*)
      COMMON /STATE/ QR(MAXA), QI(MAXA), OLDR(MAXA), OLDI(MAXA)
      COMMON /GRID/ DT, BETA, VISC, WAVE(MAXN), N, LD, LOGN
      W = 0.5D0
      IF (ISTEP .EQ. 1) W = 0.D0
      CUT = N/3
      DO 10 J = 1, N
      DO 10 I = 1, N
         IJ = I + (J-1)*LD
         DAMP = 1.D0/(1.D0 + DT*VISC*(WAVE(I)**2 + WAVE(J)**2))
         IF (ABS(WAVE(I)).GT.CUT .OR. ABS(WAVE(J)).GT.CUT) DAMP = 0.D0
         QR(IJ) = DAMP*(QR(IJ) + DT*((1.D0+W)*FR(IJ) - W*OLDR(IJ)))
         QI(IJ) = DAMP*(QI(IJ) + DT*((1.D0+W)*FI(IJ) - W*OLDI(IJ)))
         OLDR(IJ) = FR(IJ)
         OLDI(IJ) = FI(IJ)
   10 CONTINUE
      RETURN
      END
C
C     THE ZONAL SPECTRUM OF ENERGY, AND THE ENSTROPHY.
      SUBROUTINE SPECTR(QR, QI, ISTEP, UMAX)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MAXN=2**MLOG)
      DIMENSION QR(*), QI(*), BAND(MAXN)
      COMMON /GRID/ DT, BETA, VISC, WAVE(MAXN), N, LD, LOGN
      DO 10 I = 1, N
   10 BAND(I) = 0.D0
      ENS = 0.D0
      DO 20 J = 1, N
      DO 20 I = 1, N
         IJ = I + (J-1)*LD
         G = 1.D0/(1.D0 + WAVE(I)**2 + WAVE(J)**2)
         BAND(I) = BAND(I) + G*QR(IJ)**2
         BAND(I) = BAND(I) + G*QI(IJ)**2
         ENS = ENS + QR(IJ)**2 + QI(IJ)**2
   20 CONTINUE
      WRITE (6,900) ISTEP, UMAX, ENS, (BAND(I), I = 1, 5)
      RETURN
  900 FORMAT (' STEP', I3, '  SPEED', 1PE13.5, '  ENSTROPHY', E13.5/
     &        5E13.5)
      END
