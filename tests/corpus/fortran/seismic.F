C     DEPTH MIGRATION OF A SEISMIC SECTION BY THE SPLIT-STEP FOURIER
C     METHOD. EACH FREQUENCY IS CARRIED DOWN AND ADDED INTO THE IMAGE.
C     NEEDS: ARRAY PRIVATIZATION ACROSS CALLS, REDUCTIONS INTO ARRAYS,
C     GEOMETRIC INDUCTION VARIABLES.
#ifdef FULL
#define MLOG 7
#define MFREQ 64
#define MZ 24
#else
#define MLOG 4
#define MFREQ 6
#define MZ 4
#endif
      PROGRAM MIGRAT
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NXD=2**MLOG, NWD=MFREQ, NTD=2*NWD, NZD=MZ)
      COMMON /SURVEY/ TRACE(NTD,NXD), SR(NXD,NWD), SI(NXD,NWD)
      COMMON /EARTH/ SLOW(NXD,NZD), SREF(NZD), PICT(NXD,NZD)
      COMMON /SAMPLE/ DX, DZ, DT, DW, NX, NZ, NT, NW
      NX = NXD
      NZ = NZD
      NT = NTD
      NW = NWD
      DX = 25.D0
      DZ = 20.D0
      DT = 0.008D0
      DW = 8.D0*ATAN(1.D0)/(NT*DT)
      CALL MODEL
      CALL RECORD(TRACE, NT, NX)
      CALL GAIN(TRACE, NT, NX, 1.01D0)
      CALL TOFREQ(TRACE, SR, SI)
      CALL FFTSET(NX)
      CALL DOWN(SR, SI)
      CALL REPORT(PICT, NX, NZ)
      STOP
      END
C
C     SLOWNESS OF LAYERS THAT DIP, AND ITS MEAN AT EACH DEPTH.
      SUBROUTINE MODEL
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NXD=2**MLOG, NZD=MZ)
      COMMON /EARTH/ SLOW(NXD,NZD), SREF(NZD), PICT(NXD,NZD)
      COMMON /SAMPLE/ DX, DZ, DT, DW, NX, NZ, NT, NW
      DO 20 IZ = 1, NZ
         SREF(IZ) = 0.D0
         DO 10 IX = 1, NX
            SLOW(IX,IZ) = 2.D0/(1800.D0 + 0.9D0*IZ*DZ + 200.D0*IX/NX)
            SREF(IZ) = SREF(IZ) + SLOW(IX,IZ)/NX
            PICT(IX,IZ) = 0.D0
   10    CONTINUE
   20 CONTINUE
      RETURN
      END
C
C     THE HYPERBOLAS OF THREE POINT SCATTERERS.
      SUBROUTINE RECORD(TRACE, N1, N2)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION TRACE(N1,N2), XS(3), ZS(3)
      COMMON /SAMPLE/ DX, DZ, DT, DW, NX, NZ, NT, NW
      DATA XS /0.27D0, 0.52D0, 0.78D0/, ZS /0.3D0, 0.7D0, 0.5D0/
      DO 30 IX = 1, N2
         DO 10 IT = 1, N1
   10    TRACE(IT,IX) = 0.D0
         DO 20 K = 1, 3
            T0 = SQRT(((IX - XS(K)*NX)*DX)**2 + (ZS(K)*NZ*DZ)**2)/1.D3
         DO 20 IT = 1, N1
            ARG = (60.D0*((IT-1)*DT - T0))**2
            TRACE(IT,IX) = TRACE(IT,IX) + (1.D0-3.D0*ARG)/(1.D0+ARG)**3
   20    CONTINUE
   30 CONTINUE
      RETURN
      END
C
C     AN EXPONENTIAL GAIN, THEN A RECURSIVE FILTER THAT REMOVES THE BIAS.
      SUBROUTINE GAIN(TRACE, N1, N2, RATE)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION TRACE(N1,N2)
      DO 30 IX = 1, N2
         G = 1.D0
         DO 10 IT = 1, N1
            TRACE(IT,IX) = G*TRACE(IT,IX)
            G = G*RATE
   10    CONTINUE
         BIAS = 0.D0
         DO 20 IT = 1, N1
            BIAS = 0.95D0*BIAS + 0.05D0*TRACE(IT,IX)
            TRACE(IT,IX) = TRACE(IT,IX) - BIAS
   20    CONTINUE
   30 CONTINUE
      RETURN
      END
C
C     A DIRECT TRANSFORM IN TIME, WITH PHASES FROM A ROTATION.
      SUBROUTINE TOFREQ(TRACE, SR, SI)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NXD=2**MLOG, NWD=MFREQ, NTD=2*NWD)
      DIMENSION TRACE(NTD,*), SR(NXD,*), SI(NXD,*), CS(NTD), SN(NTD)
      COMPLEX*16 PHASE, TURN
      COMMON /SAMPLE/ DX, DZ, DT, DW, NX, NZ, NT, NW
      DO 40 IW = 1, NW
         TURN = DCMPLX(COS(IW*DW*DT), -SIN(IW*DW*DT))
         PHASE = DCMPLX(1.D0/NT, 0.D0)
         DO 10 IT = 1, NT
            CS(IT) = DBLE(PHASE)
            SN(IT) = DIMAG(PHASE)
            PHASE = PHASE*TURN
   10    CONTINUE
         DO 30 IX = 1, NX
            A = 0.D0
            B = 0.D0
            DO 20 IT = 1, NT
               A = A + CS(IT)*TRACE(IT,IX)
               B = B + SN(IT)*TRACE(IT,IX)
   20       CONTINUE
            SR(IX,IW) = A
            SI(IX,IW) = B
   30    CONTINUE
   40 CONTINUE
      RETURN
      END
C
      SUBROUTINE DOWN(SR, SI)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NXD=2**MLOG, NZD=MZ)
      DIMENSION SR(NXD,*), SI(NXD,*)
      COMMON /EARTH/ SLOW(NXD,NZD), SREF(NZD), PICT(NXD,NZD)
      COMMON /SAMPLE/ DX, DZ, DT, DW, NX, NZ, NT, NW
      COMMON /WAVE/ PR(NXD), PI(NXD), WR(NXD), WI(NXD)
      DO 40 IW = 1, NW
         OMEGA = IW*DW
         DO 10 IX = 1, NX
            PR(IX) = SR(IX,IW)
            PI(IX) = SI(IX,IW)
   10    CONTINUE
         DO 30 IZ = 1, NZ
            CALL FFT(PR, PI, WR, WI, NX, -1.D0)
            CALL SHIFT(PR, PI, OMEGA*SREF(IZ))
            CALL FFT(PR, PI, WR, WI, NX, 1.D0)
            CALL LENS(PR, PI, SLOW(1,IZ), SREF(IZ), OMEGA*DZ, NX)
            DO 20 IX = 1, NX
   20       PICT(IX,IZ) = PICT(IX,IZ) + PR(IX)
   30    CONTINUE
   40 CONTINUE
      RETURN
      END
C
C     THE PHASE SHIFT OF ONE STEP. EVANESCENT WAVES ARE DAMPED.
      SUBROUTINE SHIFT(PR, PI, WAVENO)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION PR(*), PI(*)
      COMMON /SAMPLE/ DX, DZ, DT, DW, NX, NZ, NT, NW
      DK = 6.283185307179586D0/(NX*DX)
      DO 10 K = 1, NX
         ARG = WAVENO**2 - (DK*MIN(K-1, NX+1-K))**2
         ROOT = DZ*SQRT(ABS(ARG))
         IF (ARG .GT. 0.D0) THEN
            C = COS(ROOT)/NX
            S = SIN(ROOT)/NX
         ELSE
            C = 1.D0/(NX*(1.D0 + ROOT + ROOT**2))
            S = 0.D0
         END IF
         T = C*PR(K) - S*PI(K)
         PI(K) = C*PI(K) + S*PR(K)
         PR(K) = T
   10 CONTINUE
      RETURN
      END
C
C     THE CORRECTION FOR LATERAL CHANGE, WHICH IS A SMALL ANGLE.
      SUBROUTINE LENS(PR, PI, SLOW, SREF, SCALE, N)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION PR(N), PI(N), SLOW(N)
      DO 10 I = 1, N
         H = 0.5D0*SCALE*(SLOW(I) - SREF)
         D = 1.D0/(1.D0 + H*H)
         C = (1.D0 - H*H)*D
         S = 2.D0*H*D
         T = C*PR(I) - S*PI(I)
         PI(I) = C*PI(I) + S*PR(I)
         PR(I) = T
   10 CONTINUE
      RETURN
      END
C
      SUBROUTINE FFTSET(N)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NXD=2**MLOG)
      COMMON /TRIG/ CT(NXD/2,MLOG), ST(NXD/2,MLOG)
      COMMON /ORDER/ IREV(NXD)
      LA = 1
      IREV(1) = 1
      DO 20 IPASS = 1, MLOG
         DO 5 J = 1, LA
    5    IREV(J+LA) = IREV(J) + N/(2*LA)
         DO 10 J = 0, N/2-1
            ANGLE = 6.283185307179586D0*(J/LA)*LA/N
            CT(J+1,IPASS) = COS(ANGLE)
            ST(J+1,IPASS) = SIN(ANGLE)
   10    CONTINUE
         LA = 2*LA
   20 CONTINUE
      RETURN
      END
C
C     PEASE'S TRANSFORM, WHOSE PASSES ALL HAVE ONE SHAPE.
      SUBROUTINE FFT(AR, AI, WR, WI, N, SIGN)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NXD=2**MLOG)
      DIMENSION AR(N), AI(N), WR(N), WI(N)
      COMMON /TRIG/ CT(NXD/2,MLOG), ST(NXD/2,MLOG)
      COMMON /ORDER/ IREV(NXD)
      NH = N/2
      DO 30 IPASS = 1, MLOG
         DO 10 J = 1, NH
            TR = AR(J) - AR(J+NH)
            TI = AI(J) - AI(J+NH)
            WR(2*J-1) = AR(J) + AR(J+NH)
            WI(2*J-1) = AI(J) + AI(J+NH)
            WR(2*J) = CT(J,IPASS)*TR - SIGN*ST(J,IPASS)*TI
            WI(2*J) = CT(J,IPASS)*TI + SIGN*ST(J,IPASS)*TR
   10    CONTINUE
         IF (IPASS .EQ. MLOG) GO TO 40
         DO 20 J = 1, N
            AR(J) = WR(J)
            AI(J) = WI(J)
   20    CONTINUE
   30 CONTINUE
   40 DO 50 J = 1, N
         AR(J) = WR(IREV(J))
         AI(J) = WI(IREV(J))
   50 CONTINUE
      RETURN
      END
C
      SUBROUTINE REPORT(PICT, N1, N2)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION PICT(N1,N2)
      DO 20 IZ = 1, N2, MAX(1, N2/6)
         POWER = 0.D0
         IBEST = 1
         DO 10 IX = 1, N1
            POWER = POWER + PICT(IX,IZ)**2
            IF (ABS(PICT(IX,IZ)) .GT. ABS(PICT(IBEST,IZ))) IBEST = IX
   10    CONTINUE
         WRITE (6,900) IZ, POWER, PICT(IBEST,IZ), IBEST
   20 CONTINUE
      RETURN
  900 FORMAT (' DEPTH', I4, '  POWER', 1PE13.5, '  PEAK', E13.5,
     &        ' AT TRACE', I4)
      END
