from numpy import array, zeros
def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            ok=False
            while not ok:
                x=int(input('Etat de la case ('+str(i+1)+';'+str(j+1)+') '))
                ok=x*x==x
            G[i][j]=x
def Voisins(G,l,c,i,j):
    L=[x for x in range(l) if abs(x-i)<2]
    C=[y for y in range(c) if abs(y-j)<2]
    return sum([G[x][y] for x in L for y in C])-G[i][j]
def Generation(G,l,c,N):
    T=zeros((l+2,c+2))
    for i in range(l):
        for j in range(c):
            if G[i][j]==1:
                T[i:i+3,j:j+3]+=1
    for i in range(l):
        for j in range(c):
            if T[i+1][j+1]==3:
                N[i][j]=1
            elif T[i+1][j+1]==4:
                N[i][j]=G[i][j]
            else:
                N[i][j]=0
def Afficher(G,l,c):
    for i in range(l):
        t=['.']*c
        for j in range(c):
            if G[i][j]==1:
                t[j]='#'
        print(''.join(t))
def Dimension():
    d=int(input('Dimension '))
    while d<=2 or d>=11:
        d=int(input('Dimension '))
    return d
l=Dimension();c=Dimension()
G=array([[int]*100]*100);N=array([[int]*100]*100)
Remplir(G,l,c)
g=int(input('Generations '))
while g<=0 or g>=11:
    g=int(input('Generations '))
for k in range(g,0,-1):
    Generation(G,l,c,N)
    s=0
    for i in range(l):
        for j in range(c):
            G[i][j]=N[i][j]
            s+=G[i][j]
Afficher(G,l,c)
print('Vivantes :',s)
