from numpy import array
def copier(A,B,l,c):
    i=0
    while i<l:
        j=0
        while j<c:
            B[i,j]=A[i,j]
            j=j+1
        i=i+1
def remplir(G,l,c):
    k=0
    while k<l*c:
        x=int(input("valeur : "))
        if x in [0,1]:
            G[k//c,k%c]=(x==1)
            k=k+1
def vivante(G,l,c,i,j):
    return i>=0 and j>=0 and i<l and j<c and G[i,j]
def voisins(G,l,c,i,j):
    t=[(i-1,j-1),(i-1,j),(i-1,j+1),(i,j-1),(i,j+1),(i+1,j-1),(i+1,j),(i+1,j+1)]
    n=0
    while t!=[]:
        x,y=t.pop()
        if vivante(G,l,c,x,y):
            n=n+1
    return n
def generation(G,l,c,N):
    copier(G,N,l,c)
    k=0
    while k<l*c:
        i=k//c
        j=k%c
        n=voisins(G,l,c,i,j)
        if G[i,j] and not(n==2 or n==3):
            N[i,j]=False
        if not G[i,j] and n==3:
            N[i,j]=True
        k=k+1
    copier(N,G,l,c)
def afficher(G,l,c):
    ch=""
    k=0
    while k<l*c:
        if G[k//c,k%c]:
            ch=ch+"#"
        else:
            ch=ch+"."
        if len(ch)==c:
            print(ch)
            ch=""
        k=k+1
def saisie(a):
    n=0
    while not(a<=n<=10):
        n=int(input("entier : "))
    return n
G=array([[bool]*10]*10)
N=array([[bool]*10]*10)
l=saisie(3)
c=saisie(3)
remplir(G,l,c)
g=saisie(1)
while g>0:
    generation(G,l,c,N)
    g=g-1
afficher(G,l,c)
k=0
s=0
while k<l*c:
    s=s+G[k//c,k%c]
    k=k+1
print("Vivantes :",s)
